import { BONE, darker, GOLD, INK, IRON, RED, STEEL } from '../draw/colour.ts';
import { oval } from '../draw/paths.ts';
import { at, flat, shaded, inkWidth, line, outlinedLine } from '../draw/svg.ts';
import type { Beast } from '../rigs/beast.ts';
import { wickedEyes } from '../rigs/face.ts';

const HIDE = '#96583a';
const MANE = '#4a2c30';

export const boar: Beast = {
  head: (mood) =>
    at(
      { y: 6 },
      shaded('M21 7q12-1 11-15q7 13-7 20Z', BONE),
      shaded('M-10-12Q4-21 15-9l9 5v14Q8 18-5 13Q-15 4-10-12Z', HIDE),
      shaded(oval(24, 3, 4.6, 7), '#ee9a8c'),
      flat(oval(22.7, 3, 0.9, 2) + oval(25.7, 3, 0.9, 2), INK),
      shaded('M3-17l7-11 2 14Z', STEEL),
      shaded('M-8-14Q6-22 17-8L8-8Q0-11-8-9Z', IRON),
      shaded('M-5-9Q-8-20-18-21Q-19-8-9-4', darker(HIDE, 0.1)),
      at({ x: 7, y: -3, scale: 0.82 }, wickedEyes(mood, '#ff7a4d')),
      line(mood === 'calm' ? 'M4 8q6 4 15 3' : 'M3 7q5 7 15 5', INK, mood === 'calm' ? 1.4 : 3),
      inkWidth(1.6, shaded('M6 9Q17 9 16-4Q25 12 9 15Z', BONE)),
    ),
  body: [
    shaded('M-24-38l-3-9 9 2v-9l8 5 3-9 6 7 6-7 3 8 8-3-2 14Z', MANE),
    shaded('M-29-26Q-28-44-2-46Q24-47 24-26Q22-10-2-11Q-28-9-29-26Z', HIDE),
    shaded('M-19-42q10-5 21-4l1 24-5-3-5 4-5-4-6 3Z', RED),
    line('M-17-28q9 1 18-1', GOLD, 2),
    inkWidth(1.4, shaded(oval(-8, -36, 4.4), STEEL)),
  ].join(''),
  tail: outlinedLine('M-2 2q-8 1-8-5q1-4 4-2q1 4-7 3', HIDE, 2, 1.5),
  paw: shaded('M-4.5-5h9l1.5 5h-10.5Z', MANE),
  legs: HIDE,
  legWidth: 7.5,
};
