import { GOLD, SPARK, WHITE } from '../draw/colour.ts';
import { wave } from '../draw/geometry.ts';
import { glow } from '../draw/motifs.ts';
import { star } from '../draw/paths.ts';
import { at, inkWidth, line, outlinedLine, part, shaded, type Svg } from '../draw/svg.ts';
import type { Biped, BipedPose } from '../rigs/biped.ts';
import { spellLight } from '../rigs/garments.ts';
import { heldOut, INVOKE } from '../rigs/moves.ts';
import { gem, wing } from './gear.ts';
import { CRESCENT, witchFace } from './witch.ts';

const MOONLIGHT = '#fff2a8';

const STAFF = part(
  outlinedLine('M0 20V-30', GOLD, 2.8),
  at({ y: -44, turn: -42, scale: 1.45 }, inkWidth(1.3, shaded(CRESCENT, WHITE))),
  inkWidth(1.2, shaded(star(0, -50, 4, 8, 3), GOLD)),
);

function wings({ phase = 0, charge = 0 }: BipedPose): Svg {
  const turn = wave(phase) * 4 + charge * 14;
  return wing({ x: -12, y: -24, turn: turn - 24, scale: 1.45 }, WHITE);
}

export const priestess: Biped = {
  head: (mood) =>
    [
      glow(0, -12, 30, MOONLIGHT),
      inkWidth(1.6, shaded(star(0, -9, 12, 28, 20), GOLD)),
      witchFace(mood),
      shaded('M19-3C20-26-18-27-20-2q0 12-5 22q9 3 14-3Q-14-4 2-9q10 0 17 6Z', WHITE),
      line('M-13 14Q-15-6 2-11q9 0 15 5', GOLD, 2.4),
      gem(5, -11, 3.2, SPARK),
    ].join(''),
  torso: [
    shaded('M-9-36h18q4 16 12 33q-22 6-45 0q11-16 15-33Z', WHITE),
    line('M-20-5.5q20 4.5 38 0', GOLD, 3),
    inkWidth(1.3, shaded('M-1-34h9l2 24-6 4-6-4Z', GOLD)),
    gem(4, -24, 2.6, SPARK),
  ].join(''),
  behind: wings,
  weapon: ({ charge }) => spellLight(-48, MOONLIGHT, charge) + STAFF,
  sleeve: WHITE,
  limbWidth: 5.5,
  rest: { hand: [30, -23], tilt: 10, offHand: [-14, -21] },
  attack: heldOut(INVOKE, 6),
  cell: { width: 160, height: 180, originY: 140 },
};
