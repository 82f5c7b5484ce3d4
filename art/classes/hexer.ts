import { BONE, CURSE, INK } from '../draw/colour.ts';
import { oval } from '../draw/paths.ts';
import { flat, inked, inkWidth, line, outlinedLine, part, shaded } from '../draw/svg.ts';
import type { Biped } from '../rigs/biped.ts';
import { belt, spellLight } from '../rigs/garments.ts';
import { heldOut, HURL } from '../rigs/moves.ts';
import { feather, gleam } from './gear.ts';
import { PINK, witchFace } from './witch.ts';

const VIOLET = '#8a3fd0';
const PLUM = '#47215e';
const VENOM = '#b6f04a';

const FETISH = part(
  outlinedLine('M0 20V-4l2-8-2-12', PLUM, 3),
  feather({ x: 3, y: -24, turn: 150, scale: 0.7 }, VENOM),
  feather({ x: 5, y: -26, turn: 120, scale: 0.7 }, PINK),
  shaded('M-5-22v-4C-15-30-11-44 0-44S15-30 6-26v4Z', BONE),
  flat(oval(-3.6, -33, 3, 3.3) + oval(4.8, -33, 3, 3.3), PLUM),
  flat(oval(-3.4, -33, 1.4) + oval(5, -33, 1.4), VENOM),
  line('M-1.5-25.5v3M2.5-25.5v3', INK, 1.1),
);

export const hexer: Biped = {
  head: (mood) =>
    [
      ...[-76, 36, -48, 8, -20].map((turn, index) =>
        feather({ x: -1, y: -11, turn, scale: 1.4 }, index < 2 || index > 3 ? VIOLET : PLUM),
      ),
      witchFace(mood),
      line('M1 6v4M11.5 6v3', VIOLET, 1.8),
      shaded('M-18-4C-19-23 19-23 19-5Q0-10-18-4Z', PLUM),
      shaded('M-9-15C-26-22-33 0-21 4q8 1 7-6q-4 2-5-1q0-6 8-4Z', BONE),
      inkWidth(1.5, shaded('M1-6v-3C-6-12-3-22 5-22S16-12 9-9v3Z', BONE)),
      flat(oval(2, -14.5, 1.9, 2.2) + oval(8, -14.5, 1.9, 2.2), PLUM),
    ].join(''),
  torso: [
    shaded('M-9-36h18q3 14 10 31l-7-3-4 5-6-4-6 4-5-5-9 3q8-17 11-31Z', VIOLET),
    belt(PLUM),
    inkWidth(1, inked('M-6-31l1 7 3-6ZM1-30l2 8 3-8ZM7-30l3 6 1-7Z', BONE)),
  ].join(''),
  back: shaded('M-7-40Q-28-36-35-6l8-5 2 7 6-7 4 6 19-4v-28Z', PLUM),
  weapon: ({ charge, phase }) => gleam(-35, CURSE, phase) + FETISH + (charge ? spellLight(-35, CURSE, charge) : ''),
  sleeve: VIOLET,
  legs: PLUM,
  boots: PLUM,
  limbWidth: 5,
  rest: { hand: [27, -23], tilt: 11, offHand: [-16, -21] },
  attack: heldOut(HURL, 7),
  cell: { width: 192, height: 140, originY: 116 },
};
