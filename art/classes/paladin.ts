import { darker, GOLD, STEEL, WHITE, YELLOW } from '../draw/colour.ts';
import { glow } from '../draw/motifs.ts';
import { box, oval, star } from '../draw/paths.ts';
import { at, flat, inkWidth, line, outlinedLine, part, shaded } from '../draw/svg.ts';
import type { Biped } from '../rigs/biped.ts';
import { humanHead } from '../rigs/face.ts';
import { belt, tunic } from '../rigs/garments.ts';
import { CHOP } from '../rigs/moves.ts';
import { gem, gleam, greatCape, pauldron, wing } from './gear.ts';
import { ROYAL } from './knight.ts';

const HAMMER = part(
  outlinedLine('M0 9V-26', ROYAL, 3.4),
  shaded(box(-13, -42, 26, 17, 2), WHITE),
  shaded(box(-17, -44, 7, 21, 2) + box(10, -44, 7, 21, 2), GOLD),
  inkWidth(1.1, shaded(star(0, -33.5, 4, 7, 2.6), GOLD)),
);

export const paladin: Biped = {
  head: (mood) =>
    [
      glow(0, -28, 20, YELLOW),
      outlinedLine(oval(0, -29, 14, 4.5), YELLOW, 3, 1.3),
      humanHead(mood),
      shaded('M-17 11C-24-28 20-28 19-4L8-7 6-2 3-7-5-5-4 9l-5 5Z', WHITE),
      line('M-6.5 9V-7L3-9.5 6-6l2-3.5 9 2.5M6-9Q6-15 3-19', GOLD, 2.4),
      wing({ x: -12, y: -1, turn: -14, scale: 0.8 }, GOLD),
    ].join(''),
  torso: at({ scale: 1.12, scaleY: 1 }, tunic(WHITE, GOLD), flat('M0-34h8l2 23q-5 2-11 1Z', GOLD), belt(ROYAL)),
  back: greatCape(WHITE, GOLD),
  pauldron: at({ y: -2, scale: 1.1 }, pauldron(WHITE, GOLD)),
  weapon: ({ phase }) => gleam(-36, YELLOW, phase) + HAMMER,
  shield: [
    shaded('M-13-14Q0-19 13-14Q15 7 0 17Q-15 7-13-14Z', GOLD),
    inkWidth(1, shaded('M-10-11.5Q0-15 10-11.5Q11 5 0 13Q-11 5-10-11.5Z', WHITE)),
    flat(star(0, -2, 8, 9, 5), darker(GOLD, 0.1)),
    gem(0, -2, 3.2, ROYAL),
  ].join(''),
  sleeve: WHITE,
  glove: GOLD,
  legs: STEEL,
  boots: GOLD,
  limbWidth: 6.5,
  rest: { hand: [25, -22], tilt: 26, offHand: [-11, -16] },
  attack: CHOP,
  cell: { width: 200, height: 156, originY: 128 },
};
