import type { Level } from '@holdline/shared/content/level';
import type { EnemyClass, Pack } from '@holdline/shared/content/pack';
import type { JSX } from 'preact';
import { packText, t } from '../../strings/t.ts';
import { adviceOn, answersTo, type Answer } from '../hud/facts/answers.ts';
import { isHeroClass } from '../hud/facts/subject.ts';
import { MarkedPortrait } from './marked-portrait.tsx';
import './answers.css';

/** How a player gets an answer that has no card of its own. */
function sourceOf({ of, base, isOffered }: Answer): string | undefined {
  if (!isOffered) return t('answers.notOffered');
  if (isHeroClass(of)) return t('answers.hero');
  return base && t('answers.promotion', { name: packText(base.name) });
}

interface Props {
  pack: Pack;
  enemy: EnemyClass;
  level?: Level;
  /** Leaves out those that the level doesn't offer, unless there are no others. */
  brief?: boolean;
}

/** What beats an enemy: advice, and the defenders that do well against it. */
export function Answers({ pack, enemy, level, brief }: Props): JSX.Element {
  const answers = answersTo(pack, enemy, level).filter(({ isOffered }, index) => !brief || isOffered || index === 0);
  return (
    <div class="answers">
      <p>{adviceOn(pack, enemy)}</p>
      <ul aria-label={t('answers.title')}>
        {answers.map((answer) => (
          <li key={answer.of.id} class={answer.isOffered ? '' : 'absent'}>
            <MarkedPortrait pack={pack} of={answer.of} />
            <span>
              <b>{packText(answer.of.name)}</b> <small>{sourceOf(answer)}</small>
            </span>
          </li>
        ))}
      </ul>
    </div>
  );
}
