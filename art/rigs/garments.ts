import { darker, GOLD, LEATHER, WHITE } from '../draw/colour.ts';
import { glow, sparkle } from '../draw/motifs.ts';
import { box } from '../draw/paths.ts';
import { at, shaded, inkWidth, line, type Svg } from '../draw/svg.ts';

export function belt(colour = LEATHER): Svg {
  return inkWidth(
    1.4,
    shaded('M-13-21q13 3 26 0l.5 4.5q-13.5 3-27 0Z', colour),
    shaded(box(0.5, -21, 6.5, 6.5, 1.5), GOLD),
  );
}

export function tunic(colour: string, trim: string): Svg {
  return shaded('M-10-36h20q4 10 4.5 25q-14.5 5-29 0q.5-15 4.5-25Z', colour) + line('M-12.5-12.5q12.5 4 25 0', trim, 2);
}

export function robe(colour: string, trim: string): Svg {
  return [
    shaded('M-9-36h18q3 14 9 30q-18 7-37 0q7-16 10-30Z', colour),
    line('M-16-7.5q16 5.5 31.5 0M4-32v26', trim, 2.6),
    line('M-7-16l-2 7', darker(colour, 0.4), 1.2),
  ].join('');
}

export function cape(colour: string): Svg {
  return shaded('M-7-37Q-22-30-27-7q5 2 8-1q4 5 9 2l14-4v-26Z', colour);
}

/** The light at a staff's tip, which swells as a spell charges. */
export function spellLight(y: number, colour: string, charge = 0): Svg {
  const flare = charge > 0.4 ? at({ y, turn: charge * 80 }, sparkle(0, 0, charge * 15, WHITE)) : '';
  return glow(0, y, 11 + charge * 11, colour, 0.6 + charge * 0.4) + flare;
}
