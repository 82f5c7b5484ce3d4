import type { JSX } from 'preact';
import { seatStyle } from '../../battle/common/seat-styles.ts';

/** The colour and shape that a seat's units carry on the field. */
export function SeatMark({ seat }: { seat: number }): JSX.Element {
  const { path, colour } = seatStyle(seat);
  return (
    <svg class="icon seat-mark" viewBox="-1 -1 26 26" aria-hidden="true">
      <path d={path} fill={colour} />
    </svg>
  );
}
