import { BONE, CREAM, INK, RED, WHITE } from '../draw/colour.ts';
import { oval } from '../draw/paths.ts';
import { at, flat, inked, inkWidth, line, shaded } from '../draw/svg.ts';
import { wickedEyes } from '../rigs/face.ts';
import { leatherWing, type Winged } from '../rigs/winged.ts';

const SCALES = '#f7b733';

export const whelp: Winged = {
  head: {
    joint: [10, -36],
    shape: (mood) =>
      [
        at(
          { x: 2, y: 6, turn: mood === 'calm' ? 0 : 24 },
          inked('M0-4h17v5H0Z', '#8a2a38'),
          shaded('M-4 0h23q-2 7-12 7T-4 0Z', CREAM),
        ),
        shaded('M-13-1C-13-17 11-18 14-5q11-2 11 6q0 6-9 6Q-13 14-13-1Z', SCALES),
        at({ x: 4, y: -3.5, scale: 0.95 }, wickedEyes(mood, WHITE)),
        flat(oval(21, -1, 1.2), INK),
        // It still wears the top of its egg.
        inkWidth(1.6, shaded('M-16-3C-22-30 10-32 12-11l-5-3-4 5-5-4-3 6-6-2Z', BONE)),
        flat(oval(-9, -17, 2.6) + oval(1, -20, 2), RED),
        inkWidth(1, inked('M12 7l2 4 2-4Z', WHITE)),
      ].join(''),
  },
  body:
    shaded('M-14-16Q-12-32 6-32Q18-24 14-13Q10-4-2-5T-14-16Z', SCALES) +
    flat('M5-27q11 5 7 14q-4 7-12 6q-2-12 5-20Z', CREAM) +
    line('M2-18l10 2M1-13l8 2', SCALES, 1.2),
  pivot: [0, -20],
  wing: { joint: [-7, -25], sweep: 28, shape: leatherWing(SCALES, RED, 0.76) },
  farWing: { x: -1, y: -29, turn: 30, scale: 0.9 },
  tail: {
    joint: [-10, -12],
    shape: shaded('M0-6Q-12 4-23-4Q-16 12 3 5Z', SCALES) + inkWidth(1.6, shaded('M-29-12l12 6-5 2-3 5Z', RED)),
  },
  legs: [{ joint: [-5, -10], shape: inkWidth(1.6, shaded('M-5-2q-2 6 2 8q-2 5 3 5h5q0-4-3-5q4-4 2-8', SCALES)) }],
  scale: 0.85,
  cell: { width: 144, height: 112, originY: 92 },
};
