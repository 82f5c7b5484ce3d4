import { BONE, CREAM, LEATHER, LIFE } from '../draw/colour.ts';
import { oval } from '../draw/paths.ts';
import { at, flat, shaded, inkWidth, line, part, outlinedLine } from '../draw/svg.ts';
import type { Biped } from '../rigs/biped.ts';
import { mouth, wickedEyes } from '../rigs/face.ts';
import { spellLight } from '../rigs/garments.ts';
import { CHOP, INVOKE } from '../rigs/moves.ts';

const STALK = '#ecd9b4';
const CAP = '#d8385e';
const MOSS = '#56804a';

const CROOK = part(
  outlinedLine('M0 19Q3 0 0-22q-2-13 8-13q7 1 5 8', LEATHER, 3),
  inkWidth(1.5, shaded(oval(12, -21, 4.6, 5.6), LIFE)),
);

export const shaman: Biped = {
  head: (mood) =>
    [
      shaded('M-13-6h27q4 20-13 21Q-17 14-13-6Z', STALK),
      at({ x: 4, y: 4, scale: 0.9 }, wickedEyes(mood, LIFE)),
      at({ x: 4.5, y: 10 }, mouth(mood)),
      shaded('M-28-2C-29-34 24-38 28-6Q27-1 18-2Q0-5-18 1Q-26 2-28-2Z', CAP),
      flat(
        oval(-15, -13, 5.5, 4.5) +
          oval(1, -21, 5, 3.5) +
          oval(15, -12, 4.5, 4) +
          oval(-1, -9, 2.8, 2.3) +
          oval(-23, -4, 2),
        CREAM,
      ),
    ].join(''),
  torso: [
    shaded('M-10-34h20q5 10 7 25l-6-3-3 6-5-5-5 6-4-6-6 4-1-5-5 2Q-15-24-10-34Z', MOSS),
    line('M-7-28q9 9 17-1', LEATHER, 1.4),
    inkWidth(1, shaded('M-4-26l1 7 3-5ZM1-24l2 8 2-8ZM6-25l3 5v-7Z', BONE)),
  ].join(''),
  weapon: ({ charge }) => CROOK + at({ x: 12 }, spellLight(-21, LIFE, charge)),
  sleeve: MOSS,
  glove: STALK,
  legs: STALK,
  boots: STALK,
  limbWidth: 4.8,
  neck: [1, -44],
  scale: 0.96,
  rest: { hand: [23, -22], tilt: 14, offHand: [-16, -20] },
  attack: CHOP,
  special: INVOKE,
};
