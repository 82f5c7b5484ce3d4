import { darker, GOLD, WHITE } from '../draw/colour.ts';
import { wave } from '../draw/geometry.ts';
import { glow, sparkle } from '../draw/motifs.ts';
import { cloud, oval } from '../draw/paths.ts';
import { at, flat, inkWidth, line, part, shaded, type Placement, type Svg } from '../draw/svg.ts';

// What the classes earn as they rise in level or are promoted.

export const BLADE = '#e2ecf5';
export const ERMINE = '#f7f3ee';

export function pauldron(colour: string, trim?: string): Svg {
  return shaded('M3-2C1-10-14-10-15 4Q-4 6 3-2Z', colour) + (trim ? line('M-13 2.4Q-5 3.4 1-2.4', trim, 2) : '');
}

export function furPauldron(colour: string): Svg {
  return shaded(cloud(-5, -1, 9, 5.5, 7), colour);
}

export function greatCape(colour: string, trim: string): Svg {
  return [
    shaded('M-7-40Q-30-37-38-6q6 4 12 1q6 4 12 1l20-3v-30Z', colour),
    line('M-35-9q5 3 9 .5q6 4 12 1', trim, 3),
    line('M-21-27q-4 7-5 13', darker(colour, 0.4), 1.3),
  ].join('');
}

/** Sweeps backwards from the point where it is fixed. */
export function plume(placement: Placement, colour: string): Svg {
  return at(placement, part(shaded('M3 0Q3-17-12-16Q-26-13-26 5q4-4 6-8q1 4 0 7Q-12-7-3 1Z', colour)));
}

/** Stands on its quill. */
export function feather(placement: Placement, colour: string): Svg {
  return at(
    placement,
    part(inkWidth(1.5, shaded('M0 0Q-9-10 0-23Q9-10 0 0Z', colour)), line('M0-2v-13', darker(colour), 1)),
  );
}

/** Spreads up and backwards from its root. */
export function wing(placement: Placement, colour: string): Svg {
  return at(
    placement,
    part(
      inkWidth(1.6, shaded('M3 2Q4-14-19-27q-2 6 3 10l-6-1q0 6 7 9l-5 1q3 6 10 6Q-4 5 3 2Z', colour)),
      line('M-16-17l9 6M-15-9l8 3', darker(colour, 0.4), 1.1),
    ),
  );
}

export function gem(x: number, y: number, radius: number, colour: string): Svg {
  return inkWidth(1.2, shaded(oval(x, y, radius), colour)) + flat(oval(x - radius / 3, y - radius / 3, 0.9), WHITE);
}

/** Sits on the origin. */
export function crown(placement: Placement, jewel: string): Svg {
  return at(placement, shaded('M-13 0l-3-14 8 6 8-10 8 10 8-6-3 14q-13 3-26 0Z', GOLD), gem(0, -5, 2.8, jewel));
}

/** The light around an enchanted weapon, which goes behind it. */
export function gleam(y: number, colour: string, phase = 0): Svg {
  return glow(0, y, 19, colour) + sparkle(12, y - 7, 4.5 + wave(phase) * 2.5);
}
