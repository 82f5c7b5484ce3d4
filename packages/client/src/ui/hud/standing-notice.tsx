import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { t } from '../../strings/t.ts';
import { Icon } from '../kit/icon.tsx';
import { GoalPlate } from './goal.tsx';
import { useHud, useMatchSelector } from './hud-context.ts';
import { comingWave } from './numbers.ts';
import { newWayOf } from './wave-ways.ts';

/** What the line shows while it has nothing else: that the next wave comes by a new way, or else the battle's goal. */
export function StandingNotice(): JSX.Element {
  const { feed, controller } = useHud();
  const { level } = controller.orders.predicted;
  const index = useMatchSelector(comingWave);
  const way = useMemo(() => (index === null ? null : newWayOf(feed.pack, level, index)), [level, index]);
  return (
    <>
      {way && (
        <p class="plate message new-way" role="status">
          <Icon name={way === 'air' ? 'wings' : 'warning'} /> {t(`wave.warning.${way}`)}
        </p>
      )}
      <div class="goal-row">
        <GoalPlate />
      </div>
    </>
  );
}
