import { BLUE, BONE, CREAM, darker, GOLD, INK, SPARK, WHITE } from '../draw/colour.ts';
import { oval } from '../draw/paths.ts';
import { at, flat, inked, inkWidth, line, shaded } from '../draw/svg.ts';
import type { Beast } from '../rigs/beast.ts';
import { kindEyes } from '../rigs/face.ts';
import { guardSheet } from './guard.ts';

const FUR = '#7a4c34';
const MUZZLE = '#e0b888';

const bear: Beast = {
  head: (mood) =>
    at(
      { x: 2, y: 2 },
      shaded(oval(10, -16, 5), darker(FUR)),
      shaded('M-12-6C-11-21 15-21 17-6q2 14-9 17l-8 1-4-2-5 1v-4q-5-5-3-13Z', FUR),
      shaded(oval(-6, -16, 5.5), FUR),
      flat(oval(-6, -16, 2.6), MUZZLE),
      inkWidth(1.5, shaded(oval(15, 3, 9, 6.5), MUZZLE)),
      mood === 'calm'
        ? line('M11 5q5 3 10 0', INK, 1.3)
        : inkWidth(1.3, inked('M8 4h15q-1 10-8 10T8 4Z', '#8a2a38')) + flat('M10 4l2 5 2-5ZM18 4l2 5 2-5Z', WHITE),
      flat(oval(20.5, -0.5, 3.6, 2.6), INK),
      at({ x: 8, y: -7, scale: 0.75 }, kindEyes(mood)),
      line('M-7-3l6 1M-7 1l6 1', SPARK, 1.8),
    ),
  body: [
    shaded('M-30-25Q-31-44-10-45q10-8 22-3Q26-42 24-24q-2 13-14 13l-4 2-4-3-5 3-4-3Q-29-8-30-25Z', FUR),
    shaded('M-19-43q10-5 21-6l1 25-11 5-11-5Z', BLUE),
    line('M-17-26l9 4 9-4', GOLD, 2),
    flat(oval(-8, -32, 3.6, 3) + oval(-12.5, -36.5, 1.5) + oval(-8, -38.5, 1.5) + oval(-3.5, -36.5, 1.5), CREAM),
  ].join(''),
  tail: shaded(oval(-6, 0, 4.5), FUR),
  paw: shaded('M-6-6q12-3 13 6H-6Z', darker(FUR, 0.2)) + line('M2-2l1 2M5-2.5l2 2', BONE, 1.4),
  legs: FUR,
  legWidth: 10,
};

export const bearSheet = guardSheet(bear, 1.3, { width: 200, height: 116, originY: 100 });
