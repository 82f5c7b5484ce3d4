import { darker, lighter, SPARK, WHITE, YELLOW } from '../draw/colour.ts';
import { sparkle } from '../draw/motifs.ts';
import { box, star } from '../draw/paths.ts';
import type { Sheet } from '../draw/sheet.ts';
import { at, flat, shaded, inked, inkWidth, line, radialGradient, type Svg } from '../draw/svg.ts';
import { LIGHTNING } from './auras.ts';
import { standard } from './bursts.ts';
import { ring } from './particles.ts';
import { BOLT, FIREBALL } from './projectiles.ts';

export function iconSheet(...layers: Svg[]): Sheet {
  return { cell: { width: 64, height: 64, originY: 32 }, rows: [[layers.join('')]] };
}

export function icon(colour: string, ...emblem: Svg[]): Sheet {
  const plate = inked(box(-31, -31, 62, 62, 11), radialGradient([0, lighter(colour, 0.25)], [1, darker(colour, 0.35)]));
  const frame =
    plate +
    flat(star(0, 0, 10, 29, 14), WHITE, 0.1) +
    line(box(-28.5, -28.5, 57, 57, 9), lighter(colour, 0.5), 1.5, 0.6);
  return iconSheet(frame, ...emblem);
}

export const POWER_ICONS: Record<string, Sheet> = {
  rally: icon('#c8502c', at({ x: -3, y: 1, turn: -8, scale: 1.05 }, standard(0.8))),
  shockwave: icon(
    '#2c5cb8',
    ring(23, SPARK, 3),
    ring(15, SPARK, 3),
    at({ scale: 1.9 }, inkWidth(1, shaded(LIGHTNING, YELLOW))),
  ),
  barrage: icon(
    '#6c2c50',
    at({ x: -17, y: 7, turn: 115, scale: 0.6 }, FIREBALL),
    at({ x: 17, y: 14, turn: 115, scale: 0.6 }, FIREBALL),
    at({ x: 0, y: 7, turn: 115 }, FIREBALL),
  ),
  bolt: icon('#4a3c9c', at({ turn: -45, scale: 0.92, scaleY: 1.4 }, BOLT), sparkle(-15, -15, 7), sparkle(16, 15, 5)),
};
