import { lookup, type Pack } from '@holdline/shared/content/pack';
import type { Difficulty } from '@holdline/shared/content/rules';
import type { Mode } from '@holdline/shared/protocol/constants';
import type { PlayerResult } from '@holdline/shared/protocol/http';
import type { JSX } from 'preact';
import { scoreOfRun, starsFor, type Outcome } from '../../storage/progress.ts';
import { playerName } from '../../strings/player-name.ts';
import { packText, t } from '../../strings/t.ts';
import { IconButton } from '../kit/button.tsx';
import { Icon } from '../kit/icon.tsx';
import { Stars } from '../kit/stars.tsx';
import { go } from '../navigation/router.ts';
import { describeRules } from '../widgets/match-choices.tsx';
import { describeRunScore } from '../widgets/run-labels.ts';

type Named = Pick<PlayerResult, 'name' | 'bot' | 'heroClass' | 'rescues' | 'combos'>;

/** A player's hero, rescues and combos, or nothing for a match that had no heroes. */
function heroNote({ heroClass = '', rescues, combos }: Named, pack?: Pack): string {
  const hero = pack && lookup(pack.heroes, heroClass);
  const note = [
    hero && packText(hero.name),
    rescues && t('result.rescueCount', { count: rescues }),
    combos && t('result.comboCount', { count: combos }),
  ]
    .filter(Boolean)
    .join(t('fact.comma'));
  return note && t('fact.note', { text: '', note });
}

export function Names({ of: players, pack }: { of: Named[]; pack?: Pack }): JSX.Element {
  return (
    <p class="hint">
      <Icon name="users" label={t('lobby.players')} /> {players.length === 0 && t('own.alone')}
      {players.map((player, index) => (
        <>
          {index > 0 && ' · '}
          <bdi>{playerName(player)}</bdi>
          {heroNote(player, pack)}
        </>
      ))}
    </p>
  );
}

/** A run's title already gives its mode. */
export function RulesHint({ mode, difficulty }: { mode?: Mode; difficulty: Difficulty }): JSX.Element {
  const isNamed = mode && mode !== 'expedition';
  return <span class="hint">{isNamed ? describeRules({ mode, difficulty }) : t(`difficulty.${difficulty}`)}</span>;
}

type Badged = Pick<Outcome, 'outcome' | 'homeHp' | 'homeHpMax' | 'wave' | 'challenge' | 'run'>;

/** Shows the stars of a win, the wave reached in a loss, or how far a run got. */
export function ResultBadge(result: Badged): JSX.Element {
  if (result.run) {
    const score = scoreOfRun(result.run, result);
    return <span class={`tag ${score.cleared < score.stageCount ? 'gold' : 'green'}`}>{describeRunScore(score)}</span>;
  }
  if (result.outcome === 'won') return <Stars count={starsFor(result)} challenge={result.challenge} />;
  return <span class="tag gold">{t('common.wave', { wave: result.wave })}</span>;
}

/** Leads to a match's replay, or to a run's result, which has a replay for each stage. */
export function ResultButton({ code, isRun }: { code?: string; isRun: boolean }): JSX.Element {
  if (!code) return <IconButton disabled icon="lock" label={t('records.private')} />;
  if (isRun)
    return <IconButton icon="next" label={t('run.result.open')} onClick={() => go({ screen: 'result', code })} />;
  return <IconButton icon="film" label={t('result.replay')} onClick={() => go({ screen: 'replay', code })} />;
}
