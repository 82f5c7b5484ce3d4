import { CREAM, darker, INK, IRON, LIFE, RED, STEEL, WHITE, WOOD, YELLOW } from '../draw/colour.ts';
import { flame, glow } from '../draw/motifs.ts';
import { oval } from '../draw/paths.ts';
import type { Sheet } from '../draw/sheet.ts';
import { at, flat, inked, inkWidth, line, outlinedLine, part, radialGradient, shaded, type Svg } from '../draw/svg.ts';
import { GRAVE_LIGHT } from '../enemies/skeleton.ts';
import { HEXAGON } from '../heroes/motifs.ts';
import { BLOOD_DROP, BONY_HAND, BOOT, BURST, COIN, EARTH, EYE, skull, stormCloud, WARD } from './emblems.ts';
import { iconSheet } from './icons.ts';
import { plus } from './particles.ts';

const THORNS = 'M-30-30l19 5 11-5 11 5 19-5-5 19 5 11-5 11 5 19-19-5-11 5-11-5-19 5 5-19-5-11 5-11Z';
const HIDE = '#7fbf4a';

/** A twist is a dark, thorny plate with a red edge, so that nobody takes it for a boon. */
function twist(colour: string, ...emblem: Svg[]): Sheet {
  const plate = inked(THORNS, radialGradient([0.2, colour], [0.95, '#24122c']));
  return iconSheet(plate, at({ scale: 0.95 }, line(THORNS, '#f0404c', 2.4)), ...emblem);
}

/** A horned head, which stands for any enemy. */
function fiend(colour: string, eyes = YELLOW): Svg {
  return part(
    inkWidth(
      1.4,
      shaded('M-11-4Q-19-9-15-19Q-13-11-5-10ZM11-4Q19-9 15-19Q13-11 5-10Z', CREAM),
      shaded('M-13 2C-14-17 14-17 13 2Q12 14 0 14T-13 2Z', colour),
    ),
    inkWidth(1, inked('M-9-4l7 3.5q-6 4-7-3.5ZM9-4l-7 3.5q6 4 7-3.5Z', eyes)),
    line('M-6 8H6', INK, 1.8),
    flat('M-6 8l1.5-4 2 4ZM6 8l-1.5-4-2 4Z', WHITE),
  );
}

export const TWIST_ICONS: Record<string, Sheet> = {
  stampede: twist('#b8702c', line('M-21-10h11M-23-1h12M-21 8h9', WHITE, 3), at({ x: 4, turn: 14, scale: 1.1 }, BOOT)),
  colossi: twist('#7c4890', at({ y: 2, scale: 1.4 }, fiend('#c89868')), at({ x: 16, y: 18, scale: 0.45 }, fiend(HIDE))),
  iron_hides: twist(
    '#586888',
    at(
      { y: 3, scale: 1.3 },
      fiend(STEEL, RED),
      line('M0-11V3', IRON, 2),
      inked('M-9 5H9L6 12H-6Z', IRON),
      line('M-3 6v5M3 6v5', INK, 1.3),
    ),
  ),
  warded_host: twist(
    '#2c5c98',
    at({ scale: 2.3 }, flat(HEXAGON, WARD, 0.6), line(HEXAGON, '#c8f4ff', 1.3)),
    at({ y: 2, scale: 0.9 }, fiend(HIDE)),
  ),
  regrowth: twist(
    '#2c7c48',
    at({ x: -4, y: -1, scale: 1.05 }, fiend('#6a9a8c')),
    at({ x: 11, y: 11, scale: 1.5 }, plus(LIFE)),
  ),
  volatile: twist('#a8382c', BURST, at({ y: 2, turn: -14, scale: 0.8 }, fiend(HIDE))),
  restless_dead: twist(
    '#3c6c30',
    glow(0, 0, 26, GRAVE_LIGHT, 0.7),
    at({ x: -11, y: 18, turn: -8, scale: 1.3 }, BONY_HAND),
    at({ x: 10, y: 6, turn: 12, scale: 1.1 }, skull()),
    inkWidth(1.4, shaded('M-22 22q8-9 22-6t22 6Z', EARTH)),
  ),
  cornered: twist('#a82c38', flame(0, 18, 42), at({ y: 8, scale: 1.05 }, fiend(RED))),
  no_rest: twist(
    '#7c4890',
    inkWidth(1.5, shaded('M-12-17H12Q12-5 3 0Q12 5 12 17H-12Q-12 5-3 0Q-12-5-12-17Z', '#d8ecec')),
    flat('M-6-7H6L1-1V8L10 16H-10L-1 8V-1Z', '#e8901c'),
    outlinedLine('M-14-18H14M-14 18H14', WOOD, 4, 1.4),
  ),
  lean_times: twist(
    '#786048',
    at({ x: -6, y: -5, scale: 2.1 }, COIN),
    at({ x: 11, y: 9, turn: 180, scale: 1.2 }, inkWidth(1.3, shaded('M0-11L10 1H4V11H-4V1H-10Z', RED))),
  ),
  thick_fog: twist(
    '#586078',
    at({ y: -7, scale: 1.1 }, EYE),
    at({ y: 8, scale: 0.95 }, stormCloud('#d4d8e4')),
    line('M-16 21h14M4 21h10', '#d4d8e4', 2.4),
  ),
  blood_moon: twist(
    '#5c1c38',
    glow(0, -2, 27, RED),
    inkWidth(1.5, shaded(oval(0, -3, 17), '#f0503c')),
    flat(oval(-6, -8, 4.5) + oval(7, -1, 3.4) + oval(-3, 5, 2.4), darker(RED, 0.35)),
    at({ x: 9, y: 17, scale: 0.9 }, BLOOD_DROP),
  ),
};
