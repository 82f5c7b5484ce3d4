import { CREAM, GOLD, IRON, LEATHER, STEEL, WHITE, WOOD } from '../draw/colour.ts';
import { wave } from '../draw/geometry.ts';
import { oval } from '../draw/paths.ts';
import { at, flat, shaded, inkWidth, line, part, outlinedLine } from '../draw/svg.ts';
import type { Biped } from '../rigs/biped.ts';
import { humanHead } from '../rigs/face.ts';
import { belt, tunic } from '../rigs/garments.ts';
import { THRUST } from '../rigs/moves.ts';
import { FIGURE_CELL } from '../rigs/pose.ts';

const TABARD = '#f5b62e';
const TEAL = '#1fa3a0';

const PENNANT = part(inkWidth(1.6, shaded('M0 0q8-2 19 1l-6 4 5 5q-9-2-18 1Z', TEAL)));
const LANCE = part(
  outlinedLine('M0 20V-48', WOOD, 2.8),
  shaded('M0-66q7 11 4 16l-4 3-4-3q-3-5 4-16Z', '#e2ecf5'),
  line('M0-60v10', IRON, 1),
);

export const lancer: Biped = {
  head: (mood) =>
    [
      humanHead(mood, '#d99a66'),
      shaded('M-17-6h12q0 7-5 8l-1 7q-8-2-6-15Z', '#47302c'),
      shaded('M-2-22Q-6-35-21-31q4 2 3 4-4 0-6 4 10-2 18 5Z', TEAL),
      shaded('M-24-5q3-5 10-6C-13-28 14-28 15-12q8 1 11 5Q0-1-24-5Z', STEEL),
      line('M-13-11q14 2 27-1', TEAL, 3),
      line('M-7-17q2-3 6-3.5', WHITE, 2),
    ].join(''),
  torso: [
    tunic(TABARD, CREAM),
    flat('M3-35h6q3.5 10 4.5 23l-10.5 2Z', TEAL),
    belt(),
    inkWidth(1.5, shaded(oval(-8, -13, 4.5, 5), LEATHER), shaded(oval(-8, -13, 1.8), GOLD)),
  ].join(''),
  weapon: ({ phase = 0 }) => at({ y: -45, turn: wave(phase) * 7 }, PENNANT) + LANCE,
  sleeve: TEAL,
  glove: '#d99a66',
  legs: CREAM,
  rest: { hand: [20, -23], tilt: 10, offHand: [-15, -21] },
  attack: THRUST,
  cell: { ...FIGURE_CELL, width: 224 },
};
