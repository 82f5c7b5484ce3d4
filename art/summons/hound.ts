import { gem } from '../classes/gear.ts';
import { BLUE, CREAM, GOLD, INK, WHITE } from '../draw/colour.ts';
import { oval } from '../draw/paths.ts';
import { at, flat, inked, inkWidth, line, outlinedLine, shaded } from '../draw/svg.ts';
import type { Beast } from '../rigs/beast.ts';
import { kindEyes } from '../rigs/face.ts';
import { guardSheet } from './guard.ts';

const COAT = '#d8954a';
const SADDLE = '#6e4430';

/** Floppy ears, round eyes and a collar tell it from the enemy's wolf. */
const hound: Beast = {
  head: (mood) =>
    [
      outlinedLine('M-11 3Q-5 14 6 12', BLUE, 4.5, 1.5),
      gem(3, 15, 3, GOLD),
      at(
        { x: 5, y: 3, turn: mood === 'calm' ? 8 : 30 },
        inked('M0-4l17 3v3H0Z', '#8a2a38'),
        shaded('M-3 0l20 1q-1 6-9 6H0Z', CREAM),
        mood === 'calm' ? inkWidth(1.2, shaded('M8 1h7q2 9-3 9t-4-9Z', '#f0769c')) : flat('M11 1l2-5 2 5Z', WHITE),
      ),
      shaded('M-11-8C-9-22 13-21 15-9l9 2q5 9-3 12L8 5Q2 11-6 8Q-13 3-11-8Z', COAT),
      flat('M8 4Q9-5 16-7l7 1q4 8-2 10Z', CREAM),
      at({ x: 7, y: -9, scale: 0.8 }, kindEyes(mood)),
      flat(oval(24, -4.5, 3.6, 3), INK),
      shaded('M-2-17Q-15-19-17-4q0 10 6 9Q-3 2-2-17Z', SADDLE),
    ].join(''),
  body: [
    shaded('M-26-27q1-9 14-8L10-38Q25-36 22-22q-3 9-14 8L-10-19Q-26-13-26-27Z', COAT),
    shaded('M-15-35l19-2 1 15q-10 4-20 0Z', BLUE),
    line('M-13-25q8 3 16 0', GOLD, 2),
  ].join(''),
  tail: shaded('M3 3Q-14 0-11-20Q-5-6 4-4Z', COAT) + flat('M-10.5-17l3 6-2.5 2Z', CREAM),
  paw: shaded('M-4-5q9-2 10 5h-10Z', CREAM),
  legs: COAT,
  legWidth: 5.5,
};

export const houndSheet = guardSheet(hound, 0.92, { width: 144, height: 88, originY: 74 });
