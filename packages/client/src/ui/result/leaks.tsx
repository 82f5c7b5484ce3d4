import { lookup, type Pack } from '@holdline/shared/content/pack';
import type { JSX } from 'preact';
import type { Outcome } from '../../storage/progress.ts';
import { packText, t } from '../../strings/t.ts';
import { Answers } from '../codex/answers.tsx';
import { Portrait } from '../widgets/portrait.tsx';
import { levelPlayed } from './level-played.ts';

/** Only the costliest get advice, so that it stays short enough to read. */
const MAX_ADVISED = 2;

/** What got through, by the keep's HP that it cost, and what answers it. */
export function Leaks({ outcome, pack }: { outcome: Outcome; pack: Pack }): JSX.Element | null {
  const leaks = Object.entries(outcome.leaked ?? {})
    .flatMap(([id, count]) => {
      const enemy = lookup(pack.enemies, id);
      return enemy ? { enemy, count } : [];
    })
    .sort((a, b) => b.count * b.enemy.lives - a.count * a.enemy.lives);
  if (leaks.length === 0) return null;
  const level = levelPlayed(pack, outcome);
  return (
    <section class="leaks">
      <h3>{t('result.leaked')}</h3>
      <ul>
        {leaks.map(({ enemy, count }, index) => {
          const isAdvised = index < MAX_ADVISED;
          return (
            <li key={enemy.id} class={`well ${isAdvised ? 'advised' : ''}`}>
              <p class="row">
                <Portrait of={enemy} />
                <strong>
                  {packText(enemy.name)} ×{count}
                </strong>
              </p>
              {isAdvised && <Answers pack={pack} enemy={enemy} level={level} />}
            </li>
          );
        })}
      </ul>
    </section>
  );
}
