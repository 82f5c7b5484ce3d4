import { CREAM, darker, GOLD, INK, ORANGE, RED } from '../draw/colour.ts';
import { wave } from '../draw/geometry.ts';
import { flame, glow } from '../draw/motifs.ts';
import { oval } from '../draw/paths.ts';
import { at, inkWidth, line, outlinedLine, part, shaded, type Svg } from '../draw/svg.ts';
import type { Biped, BipedPose } from '../rigs/biped.ts';
import { humanHead } from '../rigs/face.ts';
import { belt, robe } from '../rigs/garments.ts';
import { heldOut, HURL } from '../rigs/moves.ts';
import { CHAR } from './fire-mage.ts';
import { gem, greatCape } from './gear.ts';

const SAFFRON = '#ff9f2e';
const WINE = '#9c2440';

const CROOK = part(outlinedLine('M0 20V-46q1-11 10-11t8 9', CHAR, 2.8));

/** Hangs from the origin. */
const BRAZIER = part(
  line('M-9 22L0 0L9 22', INK, 1.3),
  shaded('M-11 21h22q-1 10-9 11l-2 4-2-4q-8-1-9-11Z', GOLD),
  line('M-8 25h16', WINE, 1.8),
);

const TOME = part(
  shaded('M-15-11L0-7l15-4v16L0 9l-15-4Z', WINE),
  inkWidth(1.3, shaded('M-13-14q8-1 13 4q5-5 13-4V2Q5 1 0 6q-5-5-13-4Z', CREAM)),
  line('M0-10V6', INK, 1.1),
  line('M-10-9l7 2M-10-4l7 2M3-7l7-2M3-2l7-2', RED, 1.3),
);

function brazier({ charge = 0, phase = 0, tilt = 4 }: BipedPose): Svg {
  const fire = glow(0, 15, 15 + charge * 10, ORANGE) + flame(0, 24, 20 + charge * 12, phase);
  return CROOK + at({ x: 18, y: -48, turn: wave(phase) * 6 - tilt }, fire, BRAZIER);
}

export const conjurer: Biped = {
  head: (mood) =>
    [
      humanHead(mood),
      shaded('M-17-6h11q0 9-7 13q-5-5-4-13Z', ORANGE),
      line(oval(1, 2.5, 4.4) + oval(11.5, 2.5, 4.2), darker(GOLD, 0.35), 1.4),
      shaded('M-17-3C-32-14-16-33 1-32S32-15 18-4Q5-10-17-3Z', CREAM),
      line('M-19-11Q-2-13 14-26M-16-22Q-6-22 4-29M10-14q6 1 10 4', darker(SAFFRON, 0.1), 2.2),
      flame(7, -15, 21),
      gem(7, -13, 4.2, WINE),
    ].join(''),
  torso: robe(SAFFRON, WINE) + belt(WINE),
  back: greatCape(WINE, GOLD),
  weapon: brazier,
  shield: at({ turn: -8 }, TOME),
  sleeve: SAFFRON,
  legs: CHAR,
  boots: GOLD,
  rest: { hand: [25, -23], tilt: 4, offHand: [-15, -21] },
  attack: heldOut(HURL, 4).map((pose) => ({ ...pose, tilt: (pose.tilt ?? 0) * 0.6, offHand: [-17, -22] })),
  cell: { width: 216, height: 156, originY: 128 },
};
