import { levelOf, lookup } from '@holdline/shared/content/pack';
import { hasBoss } from '@holdline/shared/rules/waves';
import type { JSX } from 'preact';
import type { MatchFeed } from '../../net/feed.ts';
import { packText, t } from '../../strings/t.ts';
import { Icon } from '../kit/icon.tsx';
import { useMatchState } from '../widgets/use-match-state.ts';
import { BoonLine } from './boons.tsx';

/** The run's stages in a row. Once a stage is won, the next is the present one. */
export function Trail({ feed }: { feed: MatchFeed }): JSX.Element {
  const { stage, stageLevels, phase } = useMatchState(feed);
  const present = phase === 'won' ? stage + 1 : stage;
  return (
    <ol class="trail" aria-label={t('run.stages')}>
      {[...stageLevels].map((number, index) => {
        const level = levelOf(feed.pack, number);
        const isCleared = index + 1 < present;
        return (
          <li key={index} class={isCleared ? 'cleared' : ''} aria-current={index + 1 === present && 'step'}>
            <span class="trail-stop">
              {isCleared ? <Icon name="check" label={t('run.mark.won')} /> : index + 1}
              {hasBoss(feed.pack, level) && <Icon name="crown" label={t('levels.boss')} />}
            </span>
            <span class="trail-name">{packText(level.name)}</span>
          </li>
        );
      })}
    </ol>
  );
}

/** Where a run stands: its trail, the keep's HP and this stage's twist. */
export function RunStatus({ feed }: { feed: MatchFeed }): JSX.Element {
  const { homeHp, homeHpMax, twist: twistId } = useMatchState(feed);
  const twist = lookup(feed.pack.boons, twistId);
  return (
    <div class="run-status">
      <Trail feed={feed} />
      <p class="well run-keep">
        <span class="hint">{t('result.keep')}</span>
        <strong>
          <Icon name="heart" /> {homeHp}/{homeHpMax}
        </strong>
      </p>
      {twist && <BoonLine pack={feed.pack} boon={twist} />}
    </div>
  );
}
