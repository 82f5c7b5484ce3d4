import { CREAM, darker, INK, IRON, LEATHER, STEEL, WHITE } from '../draw/colour.ts';
import { wave } from '../draw/geometry.ts';
import { cloud, oval, star } from '../draw/paths.ts';
import { at, flat, inked, inkWidth, line, outlinedLine, part, shaded, type Svg } from '../draw/svg.ts';
import type { Biped, BipedPose } from '../rigs/biped.ts';
import { belt, tunic } from '../rigs/garments.ts';
import { THROW } from '../rigs/moves.ts';
import { furCloak, hunterFace, PELT, RUST } from './houndmaster.ts';

const STRAW = '#e3bd6a';
const OILSKIN = '#4f7a8c';
const ROPE = '#fff0c0';

const MESH = 'M0 0L-9 20M0 0L-2 25M0 0L7 25M0 0L15 19M-4 8q5 4 10 0M-7 14q9 7 18 0M-9 20q5 5 7 5h9q5-1 8-6';

/** Hangs from the hand, weighted along its edge. */
const NET = part(
  flat('M0 0L-9 20-2 25H7l8-6Z', INK, 0.3),
  outlinedLine(MESH, ROPE, 1.3, 0.9),
  inkWidth(1.2, shaded(oval(-9, 21, 2.4) + oval(-2, 26, 2.4) + oval(7, 26, 2.4) + oval(15, 20, 2.4), IRON)),
);

/** The net trails the hand through the throw. */
function net({ phase = 0, mood }: BipedPose): Svg {
  const isSwung = mood === 'fierce';
  return at({ turn: isSwung ? 130 : wave(phase) * 5 - 8, scale: 1.25 }, NET);
}

export const trapper: Biped = {
  head: (mood) =>
    [
      shaded('M-15-8q-14 4-13 22q10-3 16-16Z', PELT),
      line('M-24 1l5 3M-26 7l4 2', darker(PELT, 0.6), 2.4),
      hunterFace(mood),
      line('M9 10l11-3', STRAW, 1.6),
      shaded('M-34-9Q-20-15 0-14Q22-16 35-12Q28-2 0-4Q-24-1-34-9Z', STRAW),
      shaded('M-14-11l3-16q6-3 11 0q6-3 11 0l3 15Q0-7-14-11Z', STRAW),
      line('M-12-13.5q12 3 24.5-1', RUST, 4),
      inkWidth(1, inked('M-5-15l2 7 2-7ZM2-15l2 7 2-7Z', WHITE)),
    ].join(''),
  torso: tunic(OILSKIN, CREAM) + belt() + shaded(cloud(-1, -32, 15, 4.5, 9), CREAM),
  back: [
    furCloak(PELT),
    at(
      { x: -25, y: -28 },
      inkWidth(1.4, shaded(star(0, 0, 10, 13, 9), STEEL), shaded(oval(0, 0, 6.5), darker(PELT, 0.4))),
    ),
  ].join(''),
  weapon: net,
  offWeapon: () => part(outlinedLine(oval(-1, 6, 5, 7), ROPE, 2.4, 1.3)),
  sleeve: OILSKIN,
  glove: LEATHER,
  legs: '#5a4a58',
  boots: PELT,
  rest: { hand: [28, -37], tilt: 0, offHand: [-14, -20] },
  attack: [...THROW.slice(0, -1), { hand: [26, -32], tilt: 10, lean: 2 }],
  cell: { width: 152, height: 132, originY: 108 },
};
