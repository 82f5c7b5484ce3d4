import { darker, INK, IRON, ORANGE, STEEL, WHITE, YELLOW } from '../draw/colour.ts';
import { box, oval, star } from '../draw/paths.ts';
import { flat, inked, inkWidth, line, outlinedLine, part, shaded } from '../draw/svg.ts';
import type { Biped } from '../rigs/biped.ts';
import { shoulderPiece } from '../rigs/monster.ts';
import { CHOP } from '../rigs/moves.ts';

const PLATE = '#9aa6b6';
const RUST = '#c06a34';

const MACE = part(
  outlinedLine('M0 7V-18', darker(IRON), 3.4),
  inkWidth(1.5, shaded(star(0, -24, 8, 12.5, 7), STEEL), shaded(oval(0, -24, 7.5), IRON)),
);

const PAULDRON = [
  inkWidth(1.4, shaded('M-9-6l-7-9 11 4ZM-2-10l1-10 6 10Z', STEEL)),
  shaded('M-11 2h20v7q-10 3-20 0Z', IRON),
  shaded('M-13 4C-14-15 12-15 11 3Q0 7-13 4Z', PLATE),
  line('M-11 2q10 2.5 20-.5', RUST, 2.4),
  line('M-8-4q2-4 6-4', WHITE, 1.6),
].join('');

export const ironclad: Biped = {
  head: (mood) =>
    [
      shaded('M-11 9V-6q0-9 12-9t12 9l2 15q-13 6-26 0Z', PLATE),
      line('M4-14V-6', RUST, 3),
      inked('M-6-5l10 2 10-2v5l-8 1v9H2V1L-6 0Z', INK),
      mood === 'out' ? '' : line('M-4-2.5l8 1.5 8-1.5M4-1v8', mood === 'calm' ? ORANGE : YELLOW, 2.4),
      flat(oval(-7, 6, 1) + oval(-3, 7, 1) + oval(10, 7, 1), INK),
      line('M-7-8q1-3 5-4', WHITE, 1.6),
    ].join(''),
  torso: [
    shaded('M10-42C12-56 31-53 29-37q-10 3-19-5Z', darker(PLATE, 0.12)),
    shaded('M-16-22h33l4 13q-20 5-41 0Z', IRON),
    line('M-7-19l-2 11M9-19l2 11', INK, 1.3),
    shaded('M-18-44Q0-52 19-44Q26-30 17-19Q0-14-16-19Q-24-30-18-44Z', PLATE),
    line('M-15-21q16 5 31 0', RUST, 3),
    line('M5-44q4 12 1 23', darker(PLATE, 0.5), 1.2),
    inkWidth(1.3, shaded(box(-3, -35, 17, 10, 2), ORANGE), line('M1.5-35v10M5.5-35v10M9.5-35v10', INK, 1.8)),
    flat(oval(-8, -35, 1.1) + oval(-8, -27, 1.1) + oval(18, -35, 1.1) + oval(17, -27, 1.1), INK),
  ].join(''),
  weapon: () => MACE,
  offWeapon: shoulderPiece([-18, -41], [-22, -20], PAULDRON),
  sleeve: IRON,
  glove: PLATE,
  legs: darker(IRON),
  boots: PLATE,
  limbWidth: 8.5,
  neck: [3, -52],
  shoulder: [18, -38],
  scale: 1.15,
  cell: { width: 208, height: 176, originY: 148 },
  rest: { hand: [28, -23], tilt: 34, offHand: [-22, -20] },
  attack: CHOP,
};
