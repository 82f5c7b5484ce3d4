import { lighter, WHITE } from '../draw/colour.ts';
import { oval } from '../draw/paths.ts';
import { at, flat, shaded } from '../draw/svg.ts';
import type { Blob } from '../rigs/blob.ts';

const JELLY = '#3fcfc0';

export const slime: Blob = {
  body: [
    shaded('M-23-7C-25-24-13-33-6-36q1-5-4-8Q3-45 6-36C17-32 25-21 23-7Q24 1 14 1Q0 3-14 1Q-24 1-23-7Z', JELLY),
    flat('M-17-5q17 6 35-1q-2 5-17 5t-18-4Z', lighter(JELLY, 0.4), 0.7),
    at({ x: -11, y: -26, turn: -42 }, flat(oval(0, 0, 6, 2.8) + oval(-9, 1, 1.7), WHITE, 0.85)),
    flat(oval(-13, -11, 2.6) + oval(-8, -7, 1.5), lighter(JELLY, 0.5), 0.7),
  ].join(''),
  jelly: JELLY,
  gullet: '#1f4a56',
};
