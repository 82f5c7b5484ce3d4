import { darker, WHITE, YELLOW } from '../draw/colour.ts';
import { oval } from '../draw/paths.ts';
import { at, flat, inked, inkWidth, outlinedLine, shaded } from '../draw/svg.ts';
import { wickedEyes } from '../rigs/face.ts';
import { leatherWing, type Winged } from '../rigs/winged.ts';

const FUR = '#5d4670';
const MEMBRANE = '#a8609c';

export const bat: Winged = {
  head: {
    joint: [2, -25],
    shape: (mood) =>
      [
        shaded('M-13-2q-5-12-2-22q9 5 12 14h6q3-9 12-14q3 10-2 22Q16 12 0 12T-13-2Z', FUR),
        flat('M-11-7q-3-6-2-12q5 4 7 10ZM11-7q3-6 2-12q-5 4-7 10Z', '#f09ab0'),
        at({ x: 1.5, y: -1, scale: 1.05 }, wickedEyes(mood, YELLOW, WHITE)),
        inkWidth(
          1.1,
          inked(`M-4 5.5h12q-6 ${mood === 'calm' ? 4 : 13}-12 0Z`, '#5a1f28'),
          inked('M-4 5.5l2 7 2-6.5ZM8 5.5l-2 7-2-6.5Z', WHITE),
        ),
      ].join(''),
  },
  body:
    outlinedLine('M-4-6l-2 5M4-6l1 5', darker(FUR), 2, 1.5) +
    shaded(oval(0, -14, 10), FUR) +
    flat(oval(1, -10, 5, 4), '#b9a0c4'),
  pivot: [0, -18],
  wing: { joint: [-7, -15], sweep: 36, shape: at({ turn: -14 }, leatherWing(FUR, MEMBRANE, 0.68)) },
  farWing: { x: 9, y: -15, scale: -0.9, scaleY: 1 },
  scale: 0.8,
  cell: { width: 120, height: 96, originY: 72 },
};
