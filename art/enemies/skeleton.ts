import { darker, INK, LEATHER } from '../draw/colour.ts';
import { oval } from '../draw/paths.ts';
import { at, flat, inkWidth, line, outlinedLine, part, shaded } from '../draw/svg.ts';
import type { Biped } from '../rigs/biped.ts';
import { CHOP } from '../rigs/moves.ts';

/** The colour of the necromancer's magic. */
export const GRAVE_LIGHT = '#9dff4a';
const MOULDY = '#d5e3b4';

const SWORD = part(
  inkWidth(1.6, shaded('M-3.5-6V-27l3 2 2-6 3 3v8l-3 2 3 2v10Z', '#a8a59a')),
  outlinedLine('M-6-6H7M0-5V5', LEATHER, 2.2, 1.4),
);

export const skeleton: Biped = {
  head: (mood) =>
    at(
      { turn: 8 },
      shaded(`M-3 7h16v${mood === 'calm' ? 8 : 11}q-8 2-15-1Z`, MOULDY),
      shaded('M-14-2Q-14-13-7-16l3 6 3-4 4 3 2-6Q17-14 17-2q0 7-3 8v4H-3V7Q-14 7-14-2Z', MOULDY),
      line('M1 7v7M5.5 8v7M10 7v7M-4-10l-3 4 1 2', INK, 1.2),
      flat(`${oval(0, -0.5, 5)}${oval(11.5, -0.5, 3.8, 4.5)}M6.5 3l2 3.5h-4Z`, INK),
      mood === 'out' || mood === 'hurt' ? '' : flat(oval(0.5, -0.5, 3) + oval(11.8, -0.5, 2.3), GRAVE_LIGHT),
    ),
  torso: [
    outlinedLine('M0-36V-15', darker(MOULDY, 0.1), 2.6, 1.6),
    outlinedLine('M-8-32q8 4 17 0M-7-26q7 4 15 0', MOULDY, 2.6, 1.6),
    inkWidth(1.6, shaded('M-8-19q8 3 16 0q1 6-5 7H-3q-6-1-5-7Z', MOULDY)),
  ].join(''),
  weapon: () => SWORD,
  sleeve: MOULDY,
  glove: MOULDY,
  legs: MOULDY,
  boots: MOULDY,
  limbWidth: 3,
  scale: 0.8,
  rest: { hand: [22, -25], tilt: 36, offHand: [-16, -19] },
  attack: CHOP,
};
