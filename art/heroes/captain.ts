import { BLUE, CREAM, darker, GOLD, IRON, LEATHER, RED, WHITE, WOOD, YELLOW } from '../draw/colour.ts';
import { wave } from '../draw/geometry.ts';
import { glow, sparkle } from '../draw/motifs.ts';
import { oval, star } from '../draw/paths.ts';
import { at, flat, inkWidth, line, outlinedLine, part, shaded, type Svg } from '../draw/svg.ts';
import type { BipedPose } from '../rigs/biped.ts';
import { humanHead } from '../rigs/face.ts';
import { belt, tunic } from '../rigs/garments.ts';
import type { Hero } from '../rigs/hero.ts';

const CRIMSON = '#c92a3a';
const IVORY = '#f7f1e4';

const BROADSWORD = part(
  outlinedLine('M0 7V-6', LEATHER, 3),
  shaded('M-4.5-7L-6-37L0-47L6-37L4.5-7Z', '#eef5fb'),
  flat('M0-45L5-36.5L3.5-8H0Z', IRON, 0.4),
  shaded('M-12-13q5 4 12 3q7 1 12-3q-1 9-12 8q-11 1-12-8Z', GOLD),
  inkWidth(1.2, shaded(oval(0, -8, 2.6), RED), shaded(oval(0, 8, 2.8), GOLD)),
);

const POLE = part(outlinedLine('M0 20V-62', WOOD, 2.6), inkWidth(1.5, shaded('M0-73l4 7-4 5-4-5Z', GOLD)));
const FLAG = part(
  shaded('M0 0q-8-4-16-1t-17-1l8 12-8 13q9 3 17 0t16 1Z', BLUE),
  line('M-3 2v19', GOLD, 2),
  inkWidth(1, shaded(star(-14, 10.5, 4, 8.5, 3.2), GOLD)),
);

function banner({ phase = 0, charge = 0 }: BipedPose): Svg {
  const flag = at({ y: -58, turn: wave(phase) * 3, scale: 1 + wave(phase + 0.25) * 0.07, scaleY: 1 }, FLAG);
  const light = charge > 0 ? glow(-10, -50, 28, YELLOW, charge) : '';
  return at({ turn: -5 }, light, flag, POLE, charge > 0.6 ? sparkle(0, -67, charge * 11) : '');
}

export const captain: Hero = {
  head: (mood) =>
    [
      shaded('M11-18l5-13Q2-42-12-34Q-25-26-24-6l9-5Z', CRIMSON),
      line('M6-24l2-9M-2-24l-1-10M-9-20l-5-8', darker(CRIMSON, 0.45), 1.2),
      humanHead(mood),
      inkWidth(1.2, shaded('M7 6q-5-2-8 2-2 1-4-1q2 7 12 2q8 4 11-2-2 1-3 0-4-3-8-1Z', '#6b4030')),
      shaded('M-18 11V-4C-19-27 18-27 19-6L8-3-5-5q-2 7 0 16l-6-2Z', GOLD),
      line('M-15-8q12-4 22 0l9-2', darker(GOLD, 0.4), 1.4),
      line('M-9-14q2-3 6-4', WHITE, 2),
      inkWidth(1.2, shaded('M7-15l3.5 4.5L7-6l-3.5-4.5Z', BLUE)),
    ].join(''),
  torso: [
    tunic(IVORY, CRIMSON),
    shaded('M-11-36h22q4 8 2 15q-13 4-26 0q-2-7 2-15Z', GOLD),
    flat(star(3, -27, 4, 5.5, 2), BLUE),
    belt(CRIMSON),
    ...[1, -1].map((scale) => at({ scale }, shaded('M8-31q1-8 9-7q5 3 3 10Z', GOLD))),
  ].join(''),
  back:
    shaded('M-6-38Q-28-33-36-4q6 3 10-1q5 6 11 2q8 3 24-4v-28Z', CRIMSON) + line('M-33-7q4 1 7-2q5 6 11 2', GOLD, 1.8),
  weapon: () => BROADSWORD,
  offWeapon: banner,
  dropped: at({ x: 20, y: 4, turn: 84, scale: 0.9 }, BROADSWORD),
  sleeve: IVORY,
  glove: CREAM,
  legs: IVORY,
  boots: GOLD,
  limbWidth: 6,
  rest: { hand: [21, -24], tilt: 30, offHand: [-23, -23] },
  // A rising cut, which keeps the blade clear of the banner.
  attack: [
    { hand: [20, -22], tilt: 66, lean: 2, stretch: 0.97 },
    { hand: [14, -20], tilt: 104, lean: 5, x: -3, stretch: 0.93, mood: 'fierce', phase: 0.2 },
    { hand: [7, -22], tilt: 112, lean: 8, x: -5, stretch: 0.89, mood: 'fierce', lunge: 2, phase: 0.4 },
    {
      hand: [23, -26],
      tilt: 84,
      lean: 8,
      x: 4,
      mood: 'fierce',
      lunge: 5,
      overlay: flat('M30-2Q66 0 80-22Q60-8 30-2Z', WHITE, 0.7),
    },
    {
      hand: [27, -38],
      tilt: 36,
      lean: 2,
      x: 9,
      y: -3,
      stretch: 1.05,
      mood: 'fierce',
      lunge: 6,
      phase: 0.7,
      overlay: flat('M42-4C84-14 90-56 66-86C76-56 70-24 42-4Z', WHITE, 0.9),
    },
    {
      hand: [25, -44],
      tilt: 14,
      lean: -4,
      x: 9,
      y: -2,
      mood: 'fierce',
      lunge: 5,
      overlay: flat('M78-46Q76-80 50-98Q70-76 78-46Z', WHITE, 0.5),
    },
    { hand: [24, -35], tilt: 18, lean: -2, x: 5, lunge: 3, phase: 0.2 },
    { hand: [22, -27], tilt: 26, x: 1, lunge: 1 },
  ],
  // Hoists the banner and points the way.
  cast: [
    { stretch: 0.94, nod: 5, offHand: [-22, -20], tilt: 40 },
    { stretch: 0.9, nod: 7, offHand: [-22, -20], tilt: 20, hand: [18, -26], charge: 0.2, phase: 0.3 },
    { offHand: [-24, -34], hand: [24, -34], tilt: 30, charge: 0.5, mood: 'fierce', phase: 0.6 },
    ...[0.9, 1, 0.7].map((charge, index): BipedPose => ({
      offHand: [-25, -41],
      hand: [28, -37],
      tilt: 62,
      lean: -3,
      nod: -7,
      lunge: 4,
      stretch: 1.03,
      charge,
      mood: 'fierce',
      phase: index * 0.35,
    })),
    { offHand: [-24, -32], hand: [25, -31], tilt: 48, lunge: 2, charge: 0.3, phase: 0.2 },
    { stretch: 0.97, tilt: 34, phase: 0.6 },
  ],
};
