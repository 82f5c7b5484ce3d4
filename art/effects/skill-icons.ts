import { ARROW } from '../classes/archer.ts';
import { KITE_SHIELD } from '../classes/knight.ts';
import { SWORD } from '../classes/warrior.ts';
import { CREAM, CURSE, GOLD, INK, IRON, LIFE, RED, SPARK, WHITE, YELLOW } from '../draw/colour.ts';
import { flame, glow, sparkle } from '../draw/motifs.ts';
import { oval, star } from '../draw/paths.ts';
import type { Sheet } from '../draw/sheet.ts';
import { at, flat, inked, inkWidth, line, outlinedLine, radialGradient, shaded } from '../draw/svg.ts';
import { CROSSHAIR, ICICLE, SNOWFLAKE } from '../heroes/motifs.ts';
import { wheel } from './area.ts';
import { AXE, BOMB, HAMMER, HEAVY_BOLT, HORN, JAVELIN, MINE, net, PENNANT, PIKE, SHELL, shield } from './arms.ts';
import { LIGHTNING } from './auras.ts';
import { BURST, EARTH, falcon, FEATHER, HOUND, METEOR, MOON, PAW, rock, skull, STAR, stormCloud } from './emblems.ts';
import { icon } from './icons.ts';
import { chevron, plus, ring } from './particles.ts';

const DOME = 'M-24 16C-26-32 26-32 24 16Q0 28-24 16Z';
const SWIRL = 'M-18-17A25 25 0 0 1 25 3L17 1Q12-21-18-17Z';

export const SKILL_ICONS: Record<string, Sheet> = {
  battle_fury: icon(
    '#c83a30',
    at({ turn: 60 }, wheel(2, inkWidth(1.3, inked(SWIRL, CREAM)))),
    at({ x: -13, y: 13, turn: 45, scale: 1.15 }, SWORD),
  ),
  blood_storm: icon(
    '#7c1c2c',
    wheel(2, flat(SWIRL, '#ff6a4a')),
    ...[1, -1].map((scale) => at({ scale }, at({ x: 1, y: 2, turn: 30, scale: 1.08 }, AXE))),
  ),
  headsman: icon(
    '#54487c',
    flat(star(0, 12, 8, 22, 11), RED),
    at({ y: -15, turn: 180, scale: 1.5, scaleY: 1 }, SWORD),
    at({ y: 12, scale: 1.35 }, skull()),
  ),
  forage: icon(
    '#2a9a8c',
    at(
      { turn: -45 },
      flat(star(15, 0, 8, 17, 8), YELLOW),
      line('M-22-11h18M-22 11h18', WHITE, 2.6),
      at({ x: 31, scale: 1.2, scaleY: 1.5 }, PIKE),
    ),
  ),
  javelins: icon(
    '#2c7cc8',
    at(
      { turn: -45 },
      ...[-15, 15, 0].map((y) => at({ x: y ? -3 : 2, y, scale: y ? 0.8 : 1.15, scaleY: 1.15 }, JAVELIN)),
    ),
  ),
  rallying_cry: icon(
    '#d89020',
    at({ x: -20, y: 25, scale: 1.65 }, PENNANT),
    ...[19, 8].map((y) => at({ x: 14, y, scale: 1.2 }, chevron(CREAM))),
  ),
  rapid_fire: icon(
    '#3f9a48',
    ...[-80, -10, -45].map((turn) =>
      at({ x: -19, y: 19, turn }, at({ x: 7, scale: turn === -45 ? 1.4 : 1.1, scaleY: 1.45 }, ARROW)),
    ),
  ),
  deadeye: icon(
    '#2c5c48',
    inkWidth(1.6, shaded('M-26-5Q0-33 26-5Q0 22-26-5Z', WHITE)),
    at({ y: -5, scale: 1.1 }, CROSSHAIR),
    at({ y: 19, scale: 0.95 }, HEAVY_BOLT),
  ),
  falcon_flock: icon(
    '#5ab0e0',
    at({ x: 3, y: -3, turn: -45, scale: 1.1 }, falcon()),
    at({ x: -20, y: 4, turn: 30, scale: 0.7 }, FEATHER),
    at({ x: -4, y: 21, turn: 60, scale: 0.7 }, FEATHER),
  ),
  moon_blessing: icon(
    '#4a58b8',
    at({ x: -2, y: 1, scale: 2 }, MOON),
    at({ x: 11, y: -10, scale: 1.35 }, plus(LIFE)),
    sparkle(-20, -20, 5),
  ),
  sanctuary: icon(
    '#3c48a0',
    flat(DOME, radialGradient([0.45, WHITE, 0.1], [1, WHITE, 0.85])),
    outlinedLine(DOME, GOLD, 2.2, 1.2),
    at({ y: 2, scale: 1.25 }, MOON),
    sparkle(19, -19, 7),
    sparkle(-21, -18, 4),
  ),
  great_hex: icon(
    '#48206c',
    ring(23, CURSE, 4),
    wheel(6, sparkle(0, -23, 6, '#f0c8ff')),
    at({ y: 1, scale: 1.65 }, skull('#e6c8ff', '#4a1878')),
  ),
  inferno: icon('#8c2a38', at({ x: -8, y: 8, turn: 135, scale: 0.95, scaleY: 1.05 }, METEOR)),
  meteor_shower: icon(
    '#3c2c60',
    at({ x: -16, y: -6, turn: 120, scale: 0.5, scaleY: 0.55 }, METEOR),
    at({ x: 15, y: 17, turn: 120, scale: 0.5, scaleY: 0.55 }, METEOR),
    at({ x: -4, y: 13, turn: 120, scale: 0.78 }, METEOR),
  ),
  fire_gate: icon(
    '#a8482c',
    flat('M-19 24V-4a19 19 0 0 1 38 0V24Z', '#3c1c30'),
    outlinedLine('M-20 23V-3a20 20 0 0 1 40 0V23', GOLD, 4.5, 1.5),
    flame(0, 24, 38),
    flat(oval(-4, 11, 2, 3) + oval(5, 11, 2, 3), INK),
  ),
  bulwark: icon(
    '#4f78a8',
    flat(star(8, -2, 9, 22, 13), WHITE),
    at({ x: -5, y: 3, turn: 14, scale: 1.35 }, inkWidth(1.4, KITE_SHIELD)),
    at({ x: 18, y: -17 }, STAR),
    at({ x: 19, y: 13, turn: 25, scale: 0.85 }, STAR),
  ),
  consecrate: icon(
    '#c8861c',
    glow(0, -4, 27, YELLOW),
    flat(star(0, -2, 12, 27, 15), CREAM),
    at({ y: 1, turn: 20, scale: 1.05 }, HAMMER),
  ),
  earthshaker: icon(
    '#e0a050',
    flat(star(0, 8, 10, 24, 14), YELLOW),
    inkWidth(1.5, shaded('M-26 15l20-4 3 6-4 9H-25ZM26 15l-20-4-2 7 4 8H25Z', EARTH)),
    at({ y: -5, scale: 1.2 }, shield('#454358', IRON), flat(star(0, -2, 4, 8, 3), RED)),
    at({ x: -21, y: 1, scale: 0.5 }, rock(EARTH)),
    at({ x: 21, y: -1, scale: 0.5 }, rock(EARTH)),
  ),
  cluster_bombs: icon(
    '#e0903c',
    at({ y: -7 }, BOMB),
    at({ x: -13, y: 13, turn: -40, scale: 1.1 }, BOMB),
    at({ x: 13, y: 13, turn: 12, scale: 1.1 }, BOMB),
  ),
  bombardment: icon(
    '#7c9ab8',
    at({ y: 14, scaleY: 0.6 }, BURST),
    ...[-18, 18, 0].map((x) => at({ x, y: x ? -13 : -2, turn: 90, scale: x ? 0.75 : 1.1 }, SHELL)),
  ),
  minefield: icon('#8ca84c', at({ x: 11, y: -7, scale: 0.8 }, MINE), at({ x: -3, y: 21, scale: 1.15 }, MINE)),
  ice_nova: icon(
    '#2c5cb8',
    wheel(8, at({ y: -9, scale: 0.8, scaleY: 0.72 }, ICICLE)),
    glow(0, 0, 14, SPARK),
    sparkle(0, 0, 10),
  ),
  blizzard: icon(
    '#3c8cb8',
    line('M-24-13H-6a5 5 0 1 0-5-6M-25-3h12M-24 8h9a5 5 0 1 1-5 7', WHITE, 3),
    at({ x: 8, y: 5, turn: 15, scale: 1.6 }, SNOWFLAKE),
    at({ x: 17, y: -18, scale: 0.6 }, SNOWFLAKE),
  ),
  thunderstorm: icon(
    '#3c3c78',
    glow(0, 8, 22, SPARK),
    at({ y: 7, scale: 1.9, scaleY: 1.8 }, inkWidth(0.9, shaded(LIGHTNING, YELLOW))),
    at({ y: -15, scale: 1.05 }, stormCloud('#aab2c8')),
  ),
  loose_hounds: icon('#3f8a58', at({ x: 6, y: -12, scale: 0.85 }, HOUND), at({ x: -4, y: 8, scale: 1.05 }, HOUND)),
  wild_hunt: icon(
    '#5c4a2c',
    at({ x: -1, y: -9, scale: 1.3 }, HORN),
    ...[-18, 0, 18].map((x) => at({ x, y: x ? 14 : 19, turn: x, scale: 0.62 }, PAW)),
  ),
  dragnet: icon('#2a7a7c', at({ turn: 45 }, net(22, 4, 2))),
};
