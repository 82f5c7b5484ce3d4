import { BONE, GOLD, INK, IRON, STEEL, WHITE } from '../draw/colour.ts';
import { oval } from '../draw/paths.ts';
import { at, flat, inked, inkWidth, line, outlinedLine, shaded } from '../draw/svg.ts';
import { wickedEyes } from '../rigs/face.ts';
import { leatherWing, type Winged } from '../rigs/winged.ts';

const SCALES = '#2c7f86';

export const wyvern: Winged = {
  head: {
    joint: [28, -43],
    shape: (mood) =>
      [
        shaded('M-5-8l-15-9 8 14-9 2 13 6Z', GOLD),
        at(
          { y: 4, turn: mood === 'calm' ? 3 : 28 },
          inked('M0-5l17 4v2H0Z', '#8a2a38'),
          shaded('M-5 0h26q-4 6-14 6T-5 0Z', SCALES),
        ),
        inkWidth(1, inked('M8 3l2 5 2-5ZM15 3l2 5 2-5Z', WHITE)),
        shaded('M-9-2Q-7-13 6-10L21-4q6 3 4 11l-4-3H4Q-9 10-9-2Z', SCALES),
        at({ x: 4, y: -2, scale: 0.78 }, wickedEyes(mood, '#ffb03d')),
        inkWidth(
          1.6,
          shaded('M3-11l0-12 8 14Z', STEEL),
          shaded('M-10-3Q-10-15 5-13Q16-10 24-2L13-3L10-6H-3l-3 7Z', STEEL),
        ),
      ].join(''),
  },
  body: [
    shaded('M-22-22Q-16-38 6-36Q16-37 20-48l12 6Q28-12 0-10Q-18-9-22-22Z', SCALES),
    inkWidth(
      1.5,
      shaded('M-18-30l-3-9 9 4ZM-8-36l-1-9 8 7Z', STEEL),
      shaded('M-22-24q3-9 13-12q4 10 0 20q-8-1-13-8Z', IRON),
      shaded('M-11-36q8-3 16-1q4 11-1 23q-8 0-14-3q3-10-1-19Z', STEEL),
      shaded('M13-40l5-7q4 8 12 9l-3 8Z', IRON),
      shaded('M3-37l10-4q4 9 15 10Q24-13 4-10q4-13-1-27Z', STEEL),
      shaded(oval(15, -24, 3.4), GOLD),
    ),
    flat(oval(-3, -32, 1) + oval(-2, -26, 1) + oval(-3, -19, 1), INK),
    line('M9-35q2 2 3 5', WHITE, 1.6),
  ].join(''),
  pivot: [0, -24],
  wing: { joint: [-5, -33], sweep: 27, shape: leatherWing(SCALES, '#e8c455', 1) },
  farWing: { x: 6, y: -35, turn: 30, scale: 0.9 },
  tail: {
    joint: [-19, -20],
    shape:
      shaded('M2-7Q-10 8-22 5q-7-2-9-8l-3 2Q-28 22 4 7Z', SCALES) +
      inkWidth(1.6, shaded('M-40-14l14 9-6 2-5 5Z', STEEL)),
  },
  legs: [
    {
      joint: [-7, -14],
      shape:
        outlinedLine('M0 0l-5 7 4 4', SCALES, 4.4, 1.6) +
        inkWidth(1.2, shaded('M-5 10q8-4 13 4l-5-1-1 4-3-3-4 2Z', BONE)),
    },
  ],
  scale: 1.2,
  cell: { width: 240, height: 192, originY: 160 },
};
