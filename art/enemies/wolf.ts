import { CREAM, darker, INK, WHITE, YELLOW } from '../draw/colour.ts';
import { oval } from '../draw/paths.ts';
import { at, flat, shaded, inked, inkWidth, line } from '../draw/svg.ts';
import type { Beast } from '../rigs/beast.ts';
import { wickedEyes } from '../rigs/face.ts';

const FUR = '#737a99';
const RUFF = '#dfe1ea';

export const wolf: Beast = {
  head: (mood) =>
    [
      shaded('M4-14l7-14 5 17Z', darker(FUR)),
      at(
        { x: 4, y: 4, turn: mood === 'calm' ? 2 : 28 },
        inked('M0-4l19 3v3H0Z', '#8a2a38'),
        shaded('M-3 0l24 1q-1 6-10 6H0Z', RUFF),
        flat('M14 1l2-4 2 4Z', WHITE),
      ),
      inkWidth(1, inked('M11 4l2 5 2-5ZM19 4l2 5 2-5Z', WHITE)),
      shaded('M-10-11Q2-20 14-12l3 5 10 2q3 8-4 10L8 5Q4 12-4 11l-4 3-1-5-7 1 3-6-5-3 6-4Z', FUR),
      flat('M7 4Q12-3 26 0q-1 4-4 4ZM6 5Q2 11-6 9Q0 7 1 2Z', RUFF),
      shaded('M-10-9l-1-19 14 13', FUR),
      flat('M-8-13v-9l7 7Z', '#e09a9a'),
      at({ x: 7, y: -6, scale: 0.85 }, wickedEyes(mood, YELLOW)),
      flat(oval(27, -3.5, 3.4, 2.8), INK),
    ].join(''),
  body: [
    shaded('M-26-28q2-10 16-9l3-4 3 3 5-7 3 4 7-5Q26-38 23-22l-4 8-4-2-4 4-4-4Q-4-15-10-18Q-26-11-26-28Z', FUR),
    flat('M22-28q1 6-3 12l-4-2-4 4-4-5Q10-28 22-28Z', RUFF),
    line('M-16-33l3 4M-9-34l3 4M-2-34l2 4', darker(FUR, 0.45), 1.5),
  ].join(''),
  tail: shaded('M3 3Q-14 7-20-6l-3-12 6 3 1-4Q-8-8 3-4Z', FUR) + flat('M-19-7l-2.5-9 5 3 1-3 4 5-4 1Z', CREAM),
  paw: shaded('M-4-5q9-2 10 5h-10Z', RUFF),
  legs: FUR,
  legWidth: 5.5,
};
