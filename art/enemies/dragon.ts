import { BONE, CREAM, darker, GOLD, INK, ORANGE, WHITE, YELLOW } from '../draw/colour.ts';
import { flame, glow, sparkle } from '../draw/motifs.ts';
import { at, flat, inked, inkWidth, line, shaded, type Svg } from '../draw/svg.ts';
import { wickedEyes } from '../rigs/face.ts';
import { leatherWing, type Winged, type WingedPose } from '../rigs/winged.ts';

const SCALES = '#c9302f';
const SPINES = '#4a2438';
const BELLY = '#f7c35c';

function claws(x: number, y: number): Svg {
  return at({ x, y }, inkWidth(1, shaded('M0-5q5 0 6 5h-6ZM-5-4q5 0 6 4h-6Z', BONE)));
}

/** Fire gathers in the jaws as `charge` runs from 0 to 1. */
function inhale(charge: number): WingedPose {
  return {
    x: -charge * 4,
    lean: -charge * 20,
    nod: -charge * 12,
    beat: charge * 2 - 1,
    stretch: 0.95 + charge * 0.07,
    phase: charge,
    mood: 'fierce',
    atJaws:
      glow(36, 14, 12 + charge * 22, ORANGE) +
      flame(36, 17 + charge * 10, 9 + charge * 23, charge) +
      (charge > 0.7 ? sparkle(36, 17, charge * 10, CREAM) : ''),
  };
}

function jet(length: number): Svg {
  return at({ x: 17, y: 9, turn: 102, scale: 0.7, scaleY: 1 }, at({ y: -length, turn: 180 }, flame(0, 0, length)));
}

export const dragon: Winged = {
  head: {
    joint: [29, -69],
    shape: (mood) =>
      at(
        { scale: 1.15 },
        shaded('M2-11Q-4-18-1-31Q4-21 12-12Z', darker(BONE, 0.12)),
        shaded('M-8-5l-13-1 7 6-7 6 9 1-3 8 13-7Z', SPINES),
        at(
          { y: 6, turn: mood === 'calm' ? 3 : 27 },
          inked('M0-8l22 7v2H0Z', '#6a1c2c'),
          inkWidth(0.9, inked('M17 1l2-5 2 5ZM23 1l2-5 2 5Z', WHITE)),
          shaded('M-6 0h34q0 6-9 7l-4 5-2-4-5 4-1-4Q-5 8-6 0Z', darker(SCALES, 0.1)),
        ),
        inkWidth(0.9, inked('M9 5l2 5 2-5ZM15 5l2 5 2-5ZM25 5l2 7 2.5-7Z', WHITE)),
        shaded('M22-6l5-9 2 11Z', BONE),
        shaded('M-12-2C-12-17 12-18 17-7q14-1 16 5q1 8-4 8H7Q-12 14-12-2Z', SCALES),
        shaded('M-9-6Q-22-12-23-28Q-15-17-2-13Z', BONE),
        at({ x: 6, y: -4.5, scale: 0.9 }, wickedEyes(mood, YELLOW)),
        line('M-4-10l9 5.5M16-10l-8 5.5M26-2l3 1M7 6L2 4', INK, 1.7),
      ),
  },
  body: [
    shaded('M-32-38l-5-11 11 3-1-11 10 7 3-10 7 9 10 1-2-10 10 3-5-11 11 1 4 22Z', SPINES),
    shaded('M-36-28Q-34-50-4-50Q16-48 18-72l20 4Q34-56 35-42Q35-12-2-12Q-34-10-36-28Z', SCALES),
    inkWidth(1.2, shaded('M29-64l8-1Q34-56 35-42Q35-12-2-12l-10-1Q26-22 29-64Z', BELLY)),
    line('M28-54h6M25-46l9 2M22-38l11 4M17-30l11 6M8-22l7 7', darker(BELLY, 0.4), 1),
    line('M-14-42q3 4 6 0q3 4 6 0q3 4 6 0M-10-35q3 4 6 0q3 4 6 0', darker(SCALES, 0.45), 1.1),
  ].join(''),
  pivot: [-20, -24],
  wing: { joint: [-8, -46], sweep: 19, shape: leatherWing(SPINES, '#f2772e', 1.32) },
  farWing: { x: 6, y: -48, turn: 25, scale: 0.92 },
  tail: {
    joint: [-32, -26],
    shape: [
      shaded('M-4-7l-9-5 0 9-9-5 1 10Z', SPINES),
      shaded('M4-13Q-10 1-23-1q-9-2-11-11l-4 1Q-38 20 6 11Z', SCALES),
      shaded('M-39-27q10 8 11 17l-7-2-7 5q-2-10 3-20Z', GOLD),
    ].join(''),
  },
  legs: [
    {
      joint: [-21, -26],
      shape: shaded('M-10-6Q-15 6-6 13l-3 8q-1 5 3 5H8q1-7-6-8l1-4Q14 6 10-6', SCALES) + claws(6, 26),
    },
    { joint: [11, -26], shape: shaded('M-7-5Q-10 6-5 12l-1 9q0 5 3 5H9q1-7-5-8l1-7Q9 4 7-5', SCALES) + claws(7, 26) },
  ],
  stride: 20,
  scale: 1.65,
  cell: { width: 384, height: 256, originY: 224 },
  attack: [
    { x: -2, lean: -4, nod: -4, beat: 0 },
    { x: -4, lean: -11, nod: -10, beat: 0.7 },
    { x: -6, lean: -16, nod: -14, beat: 1, mood: 'fierce' },
    { x: 1, lean: -3, nod: 8, beat: 0, mood: 'fierce' },
    {
      x: 8,
      lean: 10,
      nod: 20,
      beat: -1,
      stretch: 0.92,
      mood: 'fierce',
      overlay: flat('M84-78Q110-46 84-10Q97-46 84-78Z', WHITE, 0.9),
    },
    { x: 8, lean: 10, nod: 28, beat: -1, stretch: 0.92 },
    { x: 5, lean: 5, nod: 14, beat: 0 },
    { x: 2, lean: 1, nod: 4, beat: 0.7 },
  ],
  // Six frames wind up, and the seventh lets go.
  special: [
    ...[0.1, 0.3, 0.5, 0.7, 0.85, 1].map(inhale),
    { x: -4, lean: 6, nod: 20, beat: -1, stretch: 0.95, mood: 'fierce', atJaws: jet(70) },
    { x: -3, lean: 3, nod: 18, beat: 0, mood: 'fierce', atJaws: jet(52) },
  ],
};
