import type { Level } from '@holdline/shared/content/level';
import type { EnemyClass, Pack, UnitClass } from '@holdline/shared/content/pack';
import type { Difficulty } from '@holdline/shared/content/rules';
import type { ComponentChildren, JSX } from 'preact';
import { packIdOf } from '../../net/api.ts';
import { hasMetChallenge } from '../../storage/progress.ts';
import { packText, t } from '../../strings/t.ts';
import { challengeText } from '../hud/facts/challenge.ts';
import { ChallengeStar } from '../kit/stars.tsx';
import { Portrait } from '../widgets/portrait.tsx';

interface ChallengeProps {
  pack: Pack;
  challenge: NonNullable<Level['challenge']>;
  isMet: boolean;
  /** How it went, in a result. */
  children?: ComponentChildren;
}

export function ChallengeNote({ pack, challenge, isMet, children }: ChallengeProps): JSX.Element {
  return (
    <div class="well row challenge-note">
      <span class="stars">
        <ChallengeStar earned={isMet} />
      </span>
      <p class="grow">
        <strong>{t('levels.challenge', { name: packText(challenge.name) })}</strong> {children}
        <span class="hint">{challengeText(pack, challenge)}</span>
      </p>
    </div>
  );
}

/** A level's challenge, if it has one, and whether this player has ever met it. */
export function LevelChallenge(props: { pack: Pack; level: Level; difficulty: Difficulty }): JSX.Element | null {
  const { pack, level, difficulty } = props;
  if (!level.challenge) return null;
  const isMet = hasMetChallenge(level.name, difficulty, packIdOf(pack));
  return (
    <ChallengeNote pack={pack} challenge={level.challenge} isMet={isMet}>
      {isMet && <span class="tag green">{t('result.challenge.met')}</span>}
    </ChallengeNote>
  );
}

export function EnemyRow({ enemies }: { enemies: EnemyClass[] }): JSX.Element {
  return (
    <ul class="enemy-row" aria-label={t('draft.enemies')}>
      {enemies.map((enemy) => (
        <li key={enemy.id}>
          <Portrait of={enemy} />
          {packText(enemy.name)}
        </li>
      ))}
    </ul>
  );
}

export function Introductions({ figures }: { figures: (EnemyClass | UnitClass)[] }): JSX.Element | null {
  if (figures.length === 0) return null;
  return (
    <ul class="introductions">
      {figures.map((figure) => (
        <li key={figure.id} class="row">
          <Portrait of={figure} />
          <span>
            <small class="hint">
              {t('boss' in figure ? (figure.boss ? 'levels.boss' : 'levels.newEnemy') : 'levels.newClass')}
            </small>
            <strong>{packText(figure.name)}</strong>
          </span>
        </li>
      ))}
    </ul>
  );
}
