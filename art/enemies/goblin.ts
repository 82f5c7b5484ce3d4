import { CREAM, darker, INK, IRON, LEATHER, STEEL, WOOD, YELLOW } from '../draw/colour.ts';
import { oval } from '../draw/paths.ts';
import { at, flat, shaded, inked, inkWidth, line, part, outlinedLine } from '../draw/svg.ts';
import type { Biped } from '../rigs/biped.ts';
import { wickedEyes } from '../rigs/face.ts';
import { belt, tunic } from '../rigs/garments.ts';
import { CHOP } from '../rigs/moves.ts';

const HIDE = '#8dbb35';

const CLEAVER = part(
  outlinedLine('M0 6V-12', WOOD, 3.2),
  shaded('M-3-10V-36l16-2q2 7 1 11l-4 2 4 2q0 7-2 12Z', '#a9aeb5'),
  flat(oval(2, -31, 1.7), INK),
  flat(oval(4, -16, 3.5, 2.5), '#b5622e', 0.7),
);

export const goblin: Biped = {
  head: (mood) =>
    [
      shaded('M14-5q8-6 15-6q-2 12-13 15Z', darker(HIDE, 0.12)),
      shaded('M-17 0C-17-18 18-18 18 0C20 10 12 15 2 15S-17 11-17 0Z', HIDE),
      shaded('M-12-4Q-24-11-35-10Q-30 7-13 7', HIDE),
      flat('M-15-1Q-22-6-29-6Q-25 3-15 4Z', '#d98872'),
      at({ x: 5, y: 0 }, wickedEyes(mood, YELLOW)),
      inkWidth(1.3, inked(`M-4 7q10 3 19 0q-2 ${mood === 'calm' ? 5 : 8}-10 6q-7 0-9-6Z`, '#5a1f28')),
      flat('M-2 8l2 4 2-3.3ZM9 8.7l2 3.5 2-4Z', CREAM),
      inkWidth(1.4, shaded('M6 2q9-1 12 3q-5 2-11 1', HIDE)),
      at(
        { turn: -7 },
        shaded('M-3-19l3-9 4 9Z', STEEL),
        shaded('M-15-8q0-13 15-13t16 13Z', IRON),
        outlinedLine('M-17-7h35', STEEL, 2.4, 1.6),
        line('M-6-16l3 2-2 2', INK, 1),
      ),
    ].join(''),
  torso: tunic('#8a4b32', LEATHER) + shaded('M-9-35h20l1 14q-10 4-21 0Z', IRON) + belt(),
  weapon: () => CLEAVER,
  shield:
    shaded('M-9-10l17-2 2 20-17 3Z', WOOD) +
    line('M-2-10l1 19M3-11l1.5 19', LEATHER, 1) +
    outlinedLine('M-8-1l16-2', IRON, 2.4, 1),
  sleeve: HIDE,
  glove: HIDE,
  legs: darker(HIDE, 0.15),
  limbWidth: 4.8,
  neck: [3, -46],
  scale: 0.92,
  rest: { hand: [20, -22], tilt: 34, offHand: [-11, -20] },
  attack: CHOP,
};
