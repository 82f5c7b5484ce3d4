import { CREAM, darker, GOLD, IRON, LEATHER, RED, SPARK, STEEL, WHITE } from '../draw/colour.ts';
import { sparkle } from '../draw/motifs.ts';
import { box, oval } from '../draw/paths.ts';
import { at, flat, inkWidth, line, outlinedLine, part, shaded, type Svg } from '../draw/svg.ts';
import type { Biped, BipedPose } from '../rigs/biped.ts';
import { humanHead } from '../rigs/face.ts';
import { belt, tunic } from '../rigs/garments.ts';
import { BLOND, FOREST } from './archer.ts';
import { BLADE, gem } from './gear.ts';

const PINE = '#23504a';

/** Points right, with the trigger at the origin. */
function crossbow({ charge = 1 }: BipedPose): Svg {
  const tipX = 27 - charge * 6;
  return [
    line(`M${tipX} -26L${25 - charge * 22} -5L${tipX} 16`, CREAM, 1.4),
    outlinedLine(`M${tipX} -26Q37-19 35-5Q37 9 ${tipX} 16`, STEEL, 4),
    part(
      shaded('M-20-6H38v6H4l-6 4-18 3Z', LEATHER),
      inkWidth(1.4, shaded(box(30, -9, 8, 10, 2), GOLD), shaded(oval(8, -2, 4), IRON)),
    ),
    charge === 1
      ? part(outlinedLine('M6-7H42', RED, 2, 1.2), inkWidth(1.3, shaded('M40-12l11 5-11 5 2-5Z', BLADE)))
      : '',
  ].join('');
}

const AIMING: BipedPose = {
  hand: [17, -28],
  tilt: -4,
  lean: 4,
  nod: 5,
  lunge: 6,
  stretch: 0.92,
  offHand: [3, -26],
  mood: 'fierce',
};

export const sniper: Biped = {
  head: (mood) =>
    [
      shaded('M19-6C16-24-2-30-14-25q-8-1-18 7q8 0 12 6C-25 12-8 18 4 17Z', PINE),
      at({ x: 1.5, y: 1, scale: 0.94 }, humanHead(mood)),
      shaded('M-12 4Q-14-12 3-12q12 0 14 8L7-6-5-1Z', BLOND),
      shaded('M-13 5q16 4 31 1q-1 10-12 15Q-8 18-13 5Z', RED),
      shaded('M25-3C17-29-19-26-19 0q0 10 8 15Q-14-7 2-9q12-1 23 6Z', PINE),
      inkWidth(1.4, shaded(oval(12.5, 1.5, 4.8), GOLD)),
      gem(12.5, 1.5, 2.8, SPARK),
    ].join(''),
  torso: tunic(darker(PINE), FOREST) + belt(),
  back:
    shaded('M-7-40Q-28-36-36-6l7-2 1 6 7-4 4 5 5-5 18-1v-30Z', PINE) +
    flat('M-27-14l2-8 4 6ZM-20-26l4-7 2 7ZM-19-9l2-8 4 6Z', FOREST) +
    shaded('M-10-35q-12-7-27-2l6 3-5 6q14-5 26-1Z', RED),
  weapon: crossbow,
  sleeve: PINE,
  glove: LEATHER,
  legs: darker(PINE),
  boots: darker(LEATHER),
  limbWidth: 5,
  rest: { hand: [15, -21], tilt: -10, offHand: [-3, -18] },
  attack: [
    { hand: [16, -25], tilt: -6, lunge: 2, offHand: [0, -22] },
    { ...AIMING, stretch: 0.96 },
    AIMING,
    { ...AIMING, overlay: sparkle(20, -43, 9) },
    {
      ...AIMING,
      charge: 0,
      x: -4,
      lean: -4,
      tilt: -6,
      overlay: line('M56-50l14-6M60-40h18M56-30l14 6', WHITE, 2.4, 0.9),
    },
    { ...AIMING, charge: 0, x: -6, lean: -10, tilt: -14, nod: -4, stretch: 1 },
    { hand: [14, -23], tilt: 12, charge: 0.4, x: -3, lunge: 3, nod: 6, offHand: [12, -25] },
    { tilt: 0, charge: 0.9, x: -1, offHand: [6, -23] },
  ],
  cell: { width: 184, height: 128, originY: 100 },
};
