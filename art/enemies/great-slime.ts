import { CREAM, INK, lighter, WHITE } from '../draw/colour.ts';
import { oval } from '../draw/paths.ts';
import { at, flat, inkWidth, line, part, shaded } from '../draw/svg.ts';
import type { Blob } from '../rigs/blob.ts';
import { wickedEyes } from '../rigs/face.ts';
import { slimelet } from './slimelet.ts';

const JELLY = '#c94fb4';

/** A slimelet that is about to drop off. */
const BUD = part(
  inkWidth(
    3,
    slimelet.body,
    at({ x: 6, y: -17, scale: 1.4 }, wickedEyes('calm', CREAM)),
    line('M2-7q5 3 10 0', INK, 2.4),
  ),
);

export const greatSlime: Blob = {
  body: [
    at({ x: 10, y: -32, turn: 24, scale: 0.32 }, BUD),
    shaded('M-25-8C-27-26-14-37 1-37S27-25 25-8q6 3 4 7q-3 3-10 2q-6 3-13 1q-9 2-16 0q-20 2-20-3q0-4 5-7Z', JELLY),
    flat('M-12-4q15 5 34-2q-2 6-17 6t-17-4Z', lighter(JELLY, 0.4), 0.6),
    at({ x: -5, y: -31, turn: -16 }, flat(oval(0, 0, 5, 1.9) + oval(8, 0, 1.2), WHITE, 0.85)),
    flat(oval(-9, -17, 2.4) + oval(-5, -11, 1.4) + oval(21, -12, 1.5), lighter(JELLY, 0.5), 0.7),
    at({ x: -15, y: -24, turn: -38, scale: 0.38 }, BUD),
    at({ x: -21, y: 1, turn: -6, scale: 0.4 }, BUD),
  ].join(''),
  jelly: JELLY,
  scale: 1.6,
  cell: { width: 240, height: 160, originY: 136 },
};
