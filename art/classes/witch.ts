import { CREAM, GOLD, LIFE, WOOD } from '../draw/colour.ts';
import { oval, star } from '../draw/paths.ts';
import { at, shaded, inkWidth, line, part, outlinedLine } from '../draw/svg.ts';
import type { Biped } from '../rigs/biped.ts';
import { humanHead } from '../rigs/face.ts';
import { robe, spellLight } from '../rigs/garments.ts';
import { INVOKE } from '../rigs/moves.ts';

const CLOTH = '#f6f1ff';
const MINT = '#3fc9a0';
const HAIR = '#f0769c';

export const CRESCENT = 'M-3-10A10.5 10.5 0 1 0 10 3A8 8 0 1 1-3-10Z';

const STAFF = part(
  outlinedLine('M0 20V-22', WOOD, 2.8),
  at({ y: -31 }, shaded(CRESCENT, GOLD), inkWidth(1.3, shaded(oval(2.5, -3, 3.8), LIFE))),
);

export const witch: Biped = {
  head: (mood) =>
    [
      shaded('M-16-8Q-25 6-21 16q2 5 8 4q5 0 8-5l20-1q7-2 3-22Z', HAIR),
      humanHead(mood),
      shaded('M-17-8h35v7Q12-2 9-5Q3-1-6-2q-1 9-7 12q-6-6-4-18Z', HAIR),
      shaded('M-27-4q4-7 15-8h24q11-1 15 3Q6-1-27-4Z', CLOTH),
      shaded('M-14-11q3-10 1-16q-5-1-10 4q0-15 14-14Q7-34 14-12Q0-7-14-11Z', CLOTH),
      line('M-12-13q12 3 24-1', MINT, 4),
      inkWidth(1.2, shaded(star(5, -13, 5, 5.5, 2.8), GOLD), shaded(oval(-23, -21, 2.8), GOLD)),
    ].join(''),
  torso: robe(CLOTH, MINT) + shaded('M-11-36h22l3 8q-6 4-10-1q-8 6-18 1Z', MINT),
  weapon: ({ charge }) => STAFF + spellLight(-34, LIFE, charge),
  sleeve: CLOTH,
  legs: CREAM,
  limbWidth: 5,
  rest: { hand: [23, -23], tilt: 9, offHand: [-15, -21] },
  attack: INVOKE,
};
