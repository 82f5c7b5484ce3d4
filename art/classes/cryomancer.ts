import { SPARK, WHITE } from '../draw/colour.ts';
import { at, flat, line, outlinedLine, part, shaded } from '../draw/svg.ts';
import type { Biped } from '../rigs/biped.ts';
import { humanHead } from '../rigs/face.ts';
import { belt } from '../rigs/garments.ts';
import { heldOut, HURL } from '../rigs/moves.ts';
import { crystal, DEEP_ICE, FROST, GLACIER } from './frost-mage.ts';
import { gem, gleam, pauldron } from './gear.ts';

const ARMS = 'M0-14V14M-4-12l4 4 4-4M-4 12l4-4 4 4';

const SNOWFLAKE = part(
  ...[0, 60, 120].map((turn) => at({ turn }, line(ARMS, '#1d4585', 5))),
  ...[0, 60, 120].map((turn) => at({ turn }, line(ARMS, WHITE, 2.4))),
  gem(0, 0, 3.4, SPARK),
);

const STAFF = part(outlinedLine('M0 20V-26', FROST, 2.8));

export const cryomancer: Biped = {
  head: (mood) =>
    [
      shaded('M-15-9Q-24 6-21 20l6-3 4 4 6-7 20-1q7-2 3-22Z', WHITE),
      humanHead(mood, '#dcefff'),
      shaded('M-17-3C-19-20 19-20 18-2Q10-3 6-9Q1-2-7-2q0 8-6 11q-5-5-4-12Z', WHITE),
      ...[-2, 2, -1, 1, 0].map((place) =>
        crystal({ x: 1 + place * 6.5, y: -9, turn: place * 13, scale: 1.35 - Math.abs(place) * 0.26 }),
      ),
      outlinedLine('M-15-9q16-5 32 0', DEEP_ICE, 3, 1.3),
      gem(3, -12, 3.2, SPARK),
    ].join(''),
  torso: [
    shaded('M-9-36h18q4 16 12 33l-8-2-5 4-7-4-7 4-6-4-10 2q9-16 13-33Z', FROST),
    flat('M-1-34h8l4 28-3 3-7-4-5 3Z', GLACIER),
    belt(DEEP_ICE),
  ].join(''),
  back: [
    shaded('M-7-40Q-28-34-38-3l9-4 4 5 7-4 24-1v-30Z', GLACIER),
    ...[-108, -82, -56].map((turn) => crystal({ x: -9, y: -31, turn, scale: 1.4 })),
  ].join(''),
  pauldron: pauldron(FROST, SPARK),
  weapon: ({ charge = 0, phase = 0 }) =>
    gleam(-41, SPARK, phase) + STAFF + at({ y: -41, turn: phase * 60, scale: 1 + charge * 0.25 }, SNOWFLAKE),
  sleeve: FROST,
  glove: '#dcefff',
  limbWidth: 5,
  rest: { hand: [29, -23], tilt: 11, offHand: [-16, -21] },
  attack: heldOut(HURL, 7),
  cell: { width: 200, height: 156, originY: 124 },
};
