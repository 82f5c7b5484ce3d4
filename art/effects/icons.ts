import { ARROW } from '../classes/archer.ts';
import { KITE_SHIELD } from '../classes/knight.ts';
import { SWORD } from '../classes/warrior.ts';
import { CRESCENT } from '../classes/witch.ts';
import { darker, GOLD, LIFE, lighter, SPARK, WHITE, YELLOW } from '../draw/colour.ts';
import { flame, sparkle } from '../draw/motifs.ts';
import { box, oval, star } from '../draw/paths.ts';
import type { Sheet } from '../draw/sheet.ts';
import { at, flat, shaded, inked, inkWidth, line, radialGradient, outlinedLine, type Svg } from '../draw/svg.ts';
import { LIGHTNING } from './auras.ts';
import { standard } from './bursts.ts';
import { plus, ring } from './particles.ts';
import { BOLT, FIREBALL } from './projectiles.ts';

export function icon(colour: string, ...emblem: Svg[]): Sheet {
  const plate = inked(box(-31, -31, 62, 62, 11), radialGradient([0, lighter(colour, 0.25)], [1, darker(colour, 0.35)]));
  const frame =
    plate +
    flat(star(0, 0, 10, 29, 14), WHITE, 0.1) +
    line(box(-28.5, -28.5, 57, 57, 9), lighter(colour, 0.5), 1.5, 0.6);
  return { cell: { width: 64, height: 64, originY: 32 }, rows: [[frame + emblem.join('')]] };
}

function coin(x: number, y: number): Svg {
  return inkWidth(1.5, shaded(oval(x, y, 7), GOLD)) + line(`M${x} ${y - 3}v6`, darker(GOLD, 0.4), 1.8);
}

export const ICONS: Record<string, Sheet> = {
  battle_fury: icon(
    '#c83a30',
    ...[1, -1].map((scale) => at({ scale }, at({ x: -14, y: 14, turn: 45, scale: 1.2 }, SWORD))),
  ),
  forage: icon(
    '#2a9a8c',
    shaded('M-9-11l-6-11 8 2 4-4 5 4 7-2-6 11Q18-2 16 12q-2 10-19 10t-19-10Q-23-2-9-11Z', '#d9a868'),
    outlinedLine('M-10-11H4', '#a8482c', 2.4, 1.2),
    coin(6, 17),
    coin(17, 11),
  ),
  rapid_fire: icon(
    '#3f9a48',
    at({ turn: -45 }, ...[-14, 0, 14].map((y) => at({ x: y ? -20 : -15, y, scale: 1.2 }, ARROW))),
  ),
  moon_blessing: icon(
    '#4a58b8',
    at({ x: -2, y: 1, scale: 2 }, inkWidth(1, shaded(CRESCENT, YELLOW))),
    at({ x: 11, y: -10, scale: 1.35 }, plus(LIFE)),
    sparkle(-20, -20, 5),
  ),
  inferno: icon('#8c2a38', flame(-15, 22, 27), flame(15, 22, 30, 0.5), flame(0, 24, 46)),
  bulwark: icon('#4f78a8', at({ scale: 1.5 }, inkWidth(1.4, KITE_SHIELD)), sparkle(17, -19, 8)),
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
