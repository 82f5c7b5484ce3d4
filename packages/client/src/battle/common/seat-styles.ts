interface SeatStyle {
  /** `#rrggbb`. */
  colour: string;
  shape: 'circle' | 'triangle' | 'square' | 'diamond';
  /** The shape as SVG path data, in a 24 × 24 box. */
  path: string;
}

/** The colours differ in lightness as well as hue, so that they stay apart under colour blindness. */
const SEAT_STYLES: readonly SeatStyle[] = [
  { colour: '#4fb3ff', shape: 'circle', path: 'M3 12a9 9 0 1 0 18 0a9 9 0 1 0-18 0Z' },
  { colour: '#f57f20', shape: 'triangle', path: 'M12 2.5L22 20.5H2Z' },
  { colour: '#fff27a', shape: 'square', path: 'M4 4H20V20H4Z' },
  { colour: '#d96fb4', shape: 'diamond', path: 'M12 1.5L22.5 12L12 22.5L1.5 12Z' },
];

const SPECTATOR_STYLE: SeatStyle = { ...(SEAT_STYLES[0] as SeatStyle), colour: '#d8dde6' };

/** A number that is not a seat gets a grey style. */
export function seatStyle(seat: number): SeatStyle {
  return SEAT_STYLES[seat] ?? SPECTATOR_STYLE;
}
