import { CURSE, darker, INK, LEATHER, RED, WOOD, YELLOW } from '../draw/colour.ts';
import { box, oval } from '../draw/paths.ts';
import { at, shaded, inkWidth, line, part, outlinedLine } from '../draw/svg.ts';
import type { Biped } from '../rigs/biped.ts';
import { wickedEyes } from '../rigs/face.ts';
import { spellLight } from '../rigs/garments.ts';
import { CHOP, HURL } from '../rigs/moves.ts';
import { FIGURE_CELL } from '../rigs/pose.ts';

const CLOTH = '#4d3572';
const PALLOR = '#a9cf9c';

const WAND = part(outlinedLine('M0 5Q-3-8 0-18', '#3d2c3a', 2.4), inkWidth(1.5, shaded('M0-30l5 7-5 7-5-7Z', CURSE)));

export const darkWitch: Biped = {
  head: (mood) =>
    [
      shaded('M-12-8Q-22-2-29 8l8-1-4 9 9-4-1 7 12-7Z', '#d9d6e6'),
      shaded('M-14-4C-14-18 16-18 16-4q1 10-2 14l1 7Q-14 17-14-4Z', PALLOR),
      at({ x: 4, y: 0.5 }, wickedEyes(mood, YELLOW)),
      line('M-2 8q5 5 11 3', INK, 1.5),
      inkWidth(1.6, shaded('M7 2q13-1 17 8Q15 6 7 7', PALLOR)),
      shaded('M-27-2l12-10h27l15 3Q4-2-27-2Z', CLOTH),
      shaded('M-14-10l1-14-15-3 20-9Q6-28 13-12Q0-7-14-10Z', CLOTH),
      line('M-12-12.5q12 2.5 23-1.5', RED, 3.5),
      inkWidth(1.2, shaded(box(1, -16, 6, 6.5, 1), YELLOW)),
    ].join(''),
  torso: [
    outlinedLine('M-24-13L26-15q5-1 6-5', WOOD, 3),
    shaded('M-22-16Q-34-24-46-20l5 4-7 3 7 2-4 5q14 1 23-4Z', '#dfae52'),
    line('M-24-17v8', LEATHER, 3),
    shaded('M6-11h6l1 5q5 0 8-3q0 7-13 7Z', darker(CLOTH)),
    shaded('M-9-36h18q3 10 6 16q2 7-1 11l-6-2-4 4-5-4-6 5-3-6-8 1Q-12-24-9-36Z', CLOTH),
    inkWidth(1.2, shaded(oval(3, -27, 3), CURSE)),
  ].join(''),
  weapon: ({ charge }) => WAND + spellLight(-23, CURSE, charge),
  sleeve: CLOTH,
  glove: PALLOR,
  limbWidth: 4.6,
  scale: 0.96,
  cell: { ...FIGURE_CELL, height: 152 },
  rest: { hand: [22, -27], tilt: 36, offHand: [-2, -17] },
  attack: CHOP,
  special: HURL,
};
