import { CREAM, darker, GOLD, LEATHER, RED, STEEL, WHITE, WOOD, YELLOW } from '../draw/colour.ts';
import { glow } from '../draw/motifs.ts';
import { box, oval } from '../draw/paths.ts';
import { at, flat, inkWidth, line, outlinedLine, part, shaded } from '../draw/svg.ts';
import type { Biped } from '../rigs/biped.ts';
import { THROW } from '../rigs/moves.ts';
import { DWARF, dwarfCoat, dwarfFace, fuseSpark, GUNMETAL, MAROON } from './bombardier.ts';
import { gem } from './gear.ts';

const HARD_HAT = '#ff8a1f';
const CANVAS = '#c9a56a';

const DYNAMITE = part(
  outlinedLine('M0-21q0-5 4-6', CREAM, 1.4, 1),
  inkWidth(1.5, ...[-7.5, 2.5, -2.5].map((x) => shaded(box(x, x === -2.5 ? -22 : -20, 5.5, 21, 2), RED))),
  line('M-7-11H7.5', GUNMETAL, 3),
);

const PICKAXE = at(
  { x: -13, y: -30, turn: -28, scale: 1.2 },
  outlinedLine('M0 10V-32', WOOD, 3.2),
  shaded('M-21-22Q0-46 21-22Q0-33-21-22Z', STEEL),
);

export const sapper: Biped = {
  head: (mood) =>
    [
      dwarfFace(mood),
      flat('M18-19L42-27Q46-15 42-4L18-11Z', CREAM, 0.5),
      shaded('M-17-6C-18-29 18-29 18-6Z', HARD_HAT),
      line('M-3-21q-4 5-4 12', darker(HARD_HAT, 0.35), 2),
      shaded('M-22-7q22-4 46-1v4q-24-2-46 2Z', HARD_HAT),
      shaded(box(7, -21, 9, 12, 2), GUNMETAL),
      glow(17, -15, 13, YELLOW),
      inkWidth(1.5, shaded(oval(16.5, -15, 4, 6.5), WHITE)),
    ].join(''),
  torso: dwarfCoat(GUNMETAL, HARD_HAT),
  back: PICKAXE,
  weapon: ({ phase }) => DYNAMITE + fuseSpark(5, -28, phase),
  shield: [
    inkWidth(1.4, shaded(box(-7, -11, 4.5, 12, 1.5) + box(-1, -13, 4.5, 12, 1.5), RED)),
    shaded(box(-11, -4, 21, 16, 4), CANVAS),
    inkWidth(1.4, shaded('M-11-4h21v5q-10 7-21 0Z', LEATHER)),
    gem(-0.5, 4, 2, GOLD),
  ].join(''),
  ...DWARF,
  sleeve: MAROON,
  glove: CANVAS,
  rest: { hand: [29, -18], tilt: 16, offHand: [-19, -16] },
  attack: THROW,
  cell: { width: 152, height: 144, originY: 108 },
};
