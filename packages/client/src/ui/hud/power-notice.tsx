import type { Ability } from '@holdline/shared/content/abilities';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { nameInSeat } from '../../strings/player-name.ts';
import { packText, t } from '../../strings/t.ts';
import { SeatMark } from '../kit/seat-mark.tsx';
import { useHud, useNewCues } from './hud-context.ts';

const NOTICE_MS = 2600;

/** Names the last power that another player used. The map alone can't, if the power has no visual of its own. */
export function PowerNotice(): JSX.Element | null {
  const { feed, session } = useHud();
  const [used, setUsed] = useState<{ seat: number; power: Ability } | null>(null);

  useNewCues(({ kind, seat, name }) => {
    if (kind !== 'ability' || seat < 0 || seat === session?.seat.peek()) return;
    const power = Object.values(feed.pack.powers).find(({ tag }) => tag === name);
    if (power) setUsed({ seat, power });
  });

  useEffect(() => {
    const timer = setTimeout(() => setUsed(null), NOTICE_MS);
    return () => clearTimeout(timer);
  }, [used]);

  if (!used) return null;
  return (
    <p class="plate message power-notice">
      <SeatMark seat={used.seat} />
      {t('power.used', { name: nameInSeat(feed.state, used.seat), power: packText(used.power.name) })}
    </p>
  );
}
