import { WHITE } from '../draw/colour.ts';
import { oval } from '../draw/paths.ts';
import { at, flat, shaded } from '../draw/svg.ts';
import type { Blob } from '../rigs/blob.ts';

export const slimelet: Blob = {
  body:
    shaded('M-23-10C-24-44 25-44 24-10Q24 2 0 2T-23-10Z', '#f58ad0') +
    at({ x: -11, y: -25, turn: -42 }, flat(oval(0, 0, 6, 3.2), WHITE, 0.85)),
  jelly: '#f58ad0',
  scale: 0.62,
  cell: { width: 96, height: 72, originY: 60 },
};
