import { darker, IRON, RED, STEEL, WHITE, YELLOW } from '../draw/colour.ts';
import { wave } from '../draw/geometry.ts';
import { sparkle } from '../draw/motifs.ts';
import { oval, star } from '../draw/paths.ts';
import { at, flat, inkWidth, outlinedLine, part, shaded, type Svg } from '../draw/svg.ts';
import { deviceSheet, type DevicePose } from '../rigs/device.ts';
import { COPPER } from './engineer.ts';

/** The right jaw, lying open, with its hinge at the origin. */
const JAW = part(
  inkWidth(1.4, shaded('M6 1l3-11 4 12 4-13 3 12 5-13 2 10Z', '#eef5fb')),
  outlinedLine('M2 1Q18 6 28-2', STEEL, 3.4),
);

const BASE = part(shaded(oval(0, -1, 23, 9), darker(IRON, 0.35)), inkWidth(1.4, shaded(oval(0, -4, 8, 4.5), RED)));

export function snare({ sprung = 0, phase }: DevicePose): Svg {
  const jaws = [1, -1].map((scale) => at({ scale }, at({ x: 1 + sprung * 4, y: -1, turn: -8 - sprung * 72 }, JAW)));
  const glint = phase !== undefined && phase < 0.5 ? sparkle(22, -15, 1 + wave(phase) * 6) : '';
  return BASE + jaws.join('') + part(inkWidth(1.4, shaded(oval(0, 3, 4), COPPER))) + glint;
}

const SNAP = flat(star(0, -36, 7, 17, 6), YELLOW) + flat(star(0, -36, 7, 9, 4), WHITE);

export const snareSheet = deviceSheet(
  snare,
  [
    {},
    { stretch: 0.9 },
    { stretch: 0.82, sprung: -0.08 },
    { y: -3, sprung: 0.5 },
    { y: -8, sprung: 1, stretch: 1.1, overlay: SNAP },
    { y: -4, sprung: 1 },
    { sprung: 0.7 },
    { sprung: 0.25 },
  ],
  // A trap goes when it is spent, so its end is the snap.
  (age) => ({
    sprung: age === 0 ? 0.6 : 1,
    y: -Math.max(0, wave(age)) * 9,
    ...(age > 0 && age < 0.3 && { overlay: SNAP }),
  }),
);
