import type { JSX } from 'preact';
import { t } from '../../strings/t.ts';
import { Icon } from '../kit/icon.tsx';
import { mayHaveFreeSeat, TakeSeatButton } from '../widgets/seat-list.tsx';
import { useHud, useMatchSelector } from './hud-context.ts';

export function SeatOffer(): JSX.Element {
  const { session } = useHud();
  const { free, count } = useMatchSelector(({ feed: { state } }) => ({
    free: mayHaveFreeSeat(state),
    // A delayed spectator's state is from before they came.
    count: Math.max(state.spectators, 1),
  }));
  return (
    <div class="plate message seat-offer">
      <p>
        <Icon name="eye" /> {t('watch.watching', { count })}
      </p>
      {free && session && <TakeSeatButton session={session} />}
    </div>
  );
}
