import { ARROW } from '../classes/archer.ts';
import { CREAM, ORANGE, SPARK, WHITE, YELLOW } from '../draw/colour.ts';
import { polar, times } from '../draw/geometry.ts';
import { glow, sparkle } from '../draw/motifs.ts';
import { oval, star } from '../draw/paths.ts';
import type { Sheet } from '../draw/sheet.ts';
import { at, flat, inked, inkWidth, line, shaded } from '../draw/svg.ts';
import { icon } from '../effects/icons.ts';
import { ballista } from './ballista.ts';
import { COG } from './engineer.ts';
import { DAGGER, RAPIER, ROSE } from './duellist.ts';
import { CROSSHAIR, DROP, FLASK, GLOVE, HEXAGON, ICE, ICICLE, SLASH, SNOWFLAKE } from './motifs.ts';
import { snare } from './snare.ts';

/** A hero's four plates differ in hue, since they sit side by side. */
export const HERO_ICONS: Record<string, Sheet> = {
  riposte: icon(
    '#c02c70',
    flat(star(2, -3, 8, 19, 8), YELLOW),
    at({ x: -15, y: 15, turn: 45, scale: 1.3, scaleY: 1.05 }, RAPIER),
    at({ x: 15, y: 12, turn: -42, scale: 1.5 }, DAGGER),
    sparkle(2, -3, 8),
  ),
  challenge: icon('#d89020', at({ scale: 1.75 }, CROSSHAIR), at({ turn: 18, scale: 1.4 }, GLOVE)),
  whirlwind: icon(
    '#2a9a8c',
    ...times(4, (index) => at({ turn: index * 90 + 20, scale: 0.27 }, inkWidth(5, inked(SLASH, WHITE)))),
    inkWidth(1.5, shaded(oval(0, 0, 4.5), ROSE)),
  ),
  shatter: icon(
    '#4a3c9c',
    flat(star(0, 9, 9, 20, 9), WHITE),
    ...[-100, -52, 52, 100].map((turn) => at({ y: 12, turn }, at({ y: -8, scale: 0.85, scaleY: 0.78 }, ICICLE))),
    at({ y: -16, turn: 180, scale: 1.5 }, DAGGER),
  ),
  flare: icon(
    '#8c2a38',
    line('M-21 23Q-16 4 2-4', ORANGE, 6),
    line('M-21 23Q-16 4 2-4', YELLOW, 2.4),
    glow(6, -6, 24, YELLOW),
    inkWidth(1.4, shaded(star(6, -6, 8, 20, 9), YELLOW)),
    flat(oval(6, -6, 6), WHITE),
    sparkle(-17, -15, 5, YELLOW),
    sparkle(17, 19, 5, YELLOW),
  ),
  frost_arrow: icon(
    '#2c7cc8',
    at({ x: 5, y: -5, scale: 1.9 }, SNOWFLAKE),
    at({ x: -20, y: 20, turn: -45, scale: 1.1 }, ARROW),
    at({ x: -2, y: 2, turn: 45, scale: 0.9 }, ICICLE),
    sparkle(-18, -17, 5, ICE),
  ),
  volley: icon(
    '#5a8c34',
    flat(oval(1, 20, 24, 6), CREAM, 0.45),
    ...[-21, -6, 9].map((x) => at({ x, y: x === -6 ? -16 : -23, turn: 76, scale: 1.15 }, ARROW)),
  ),
  snipe: icon(
    '#54487c',
    flat(oval(3, -3, 15), CREAM),
    at({ x: 3, y: -3, scale: 1.5 }, CROSSHAIR),
    at({ x: -21, y: 21, turn: -45, scale: 1.8, scaleY: 1.3 }, ARROW),
  ),
  trap: icon('#a8482c', at({ y: 14, scale: 1.02, scaleY: 1.25 }, snare({ sprung: 0.3 })), sparkle(0, -17, 7, YELLOW)),
  oil: icon(
    '#6c9a3c',
    at({ x: -5, y: 3, turn: 28, scale: 1.45 }, FLASK),
    at({ x: 20, y: -3, scale: 0.8 }, DROP),
    at({ x: 18, y: 16 }, DROP),
  ),
  barrier: icon(
    '#2c5cb8',
    at({ scale: 2.5 }, inkWidth(0.7, shaded(HEXAGON, SPARK))),
    ...times(6, (index) => line(`M0 0L${polar(index / 6 + 0.25, 23).join(' ')}`, WHITE, 1.4, 0.8)),
    at({ scale: 1.3 }, COG),
    sparkle(17, -17, 7),
  ),
  turret: icon('#c8a060', at({ x: -1, y: 25, scale: 0.88 }, ballista({ nod: -8 }))),
};
