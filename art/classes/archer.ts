import { CREAM, darker, LEATHER, RED, STEEL, WOOD } from '../draw/colour.ts';
import { box } from '../draw/paths.ts';
import { at, shaded, inkWidth, line, part, outlinedLine, type Svg } from '../draw/svg.ts';
import type { Biped, BipedPose } from '../rigs/biped.ts';
import { humanHead } from '../rigs/face.ts';
import { belt, cape, tunic } from '../rigs/garments.ts';

const HOOD = '#2f8f4e';
const HAIR = '#ffd75e';

/** Points right, with its nock at the origin. */
export const ARROW = part(
  outlinedLine('M0 0h28', '#e7c184', 1.6, 1.2),
  inkWidth(1.2, shaded('M26-3.5L35 0L26 3.5Z', STEEL), shaded('M-2-4h6l4 4-4 4h-6l3-4Z', RED)),
);

function bow({ charge = 0 }: BipedPose): Svg {
  const [tipX, tipY] = [-7 - charge * 3, 24 - charge * 2];
  const nock = tipX - charge * 14;
  return [
    line(`M${tipX} ${-tipY}L${nock} 0L${tipX} ${tipY}`, CREAM, 1.3),
    outlinedLine(`M${tipX} ${-tipY}Q5-15 1 0Q5 15 ${tipX} ${tipY}`, WOOD, 3),
    charge > 0 ? at({ x: nock }, ARROW) : '',
  ].join('');
}

export const archer: Biped = {
  head: (mood) =>
    [
      shaded('M18-6C16-26-8-26-17-17q-5 3-12 2q3 7 9 9C-23 12-8 18 4 17Z', HOOD),
      at({ x: 1.5, y: 1, scale: 0.94 }, humanHead(mood)),
      shaded('M-13 8Q-17-14 3-14q14 0 15 11Q11-4 8-8Q2-2-6-2q0 7-7 10Z', HAIR),
      shaded('M20-5C18-27-18-26-18 0q0 9 7 14Q-15-10 3-12q11-1 17 7Z', HOOD),
      inkWidth(1.5, shaded('M-9-14Q-20-20-18-33Q-7-27-9-14Z', RED)),
    ].join(''),
  torso: tunic('#9a6a3a', HOOD) + belt() + shaded('M-12-36h24l2 7-9 3-3-2-6 3-10-4Z', HOOD),
  back:
    cape(darker(HOOD, 0.2)) +
    at(
      { x: -16, y: -28, turn: -38 },
      inkWidth(1.4, shaded('M-5-10l-1-9 4 2 2-4 2 4 4-2-1 9Z', CREAM)),
      shaded(box(-5, -11, 10, 24, 3), LEATHER),
    ),
  weapon: bow,
  sleeve: CREAM,
  legs: darker(HOOD, 0.3),
  limbWidth: 5,
  rest: { hand: [21, -25], tilt: 12, offHand: [-14, -21] },
  attack: [
    { hand: [22, -28], tilt: 4, offHand: [-17, -36] },
    { hand: [25, -30], tilt: -4, charge: 0.1, offHand: [12, -29], lunge: 1 },
    { hand: [27, -31], tilt: -8, charge: 0.65, offHand: [8, -28], lean: -4, lunge: 2, mood: 'fierce' },
    { hand: [28, -32], tilt: -10, charge: 1, offHand: [3, -27], lean: -8, lunge: 3, stretch: 0.97, mood: 'fierce' },
    { hand: [30, -32], tilt: -8, offHand: [-14, -30], lean: -2, lunge: 3, stretch: 1.03, mood: 'fierce' },
    { hand: [28, -31], tilt: 4, offHand: [-20, -30], lean: 3, lunge: 2, mood: 'fierce' },
    { hand: [25, -28], tilt: 12, offHand: [-18, -25], lean: 2, lunge: 1 },
    { hand: [22, -26], tilt: 13 },
  ],
};
