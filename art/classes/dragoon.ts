import { darker, GOLD, STEEL, WHITE } from '../draw/colour.ts';
import { sparkle } from '../draw/motifs.ts';
import { box } from '../draw/paths.ts';
import { flat, inkWidth, line, outlinedLine, part, shaded } from '../draw/svg.ts';
import type { Biped, BipedPose } from '../rigs/biped.ts';
import { belt, tunic } from '../rigs/garments.ts';
import { BLADE, gem, wing } from './gear.ts';
import { lancerFace, TABARD, TEAL } from './lancer.ts';

const SCALES = '#16808f';

const HARPOON = part(
  outlinedLine('M0 20V-54', SCALES, 3),
  outlinedLine('M0-46Q15-34 8-20Q3-10 0-6', '#e7c184', 1.5, 1.1),
  shaded('M0-82l10 20-7-3v5l7 10-8-2-2 5-2-5-8 2 7-10v-5l-7 3Z', BLADE),
  inkWidth(1.4, shaded(box(-4, -49, 8, 5, 2), GOLD)),
);

const AIMED: BipedPose = { mood: 'fierce', tilt: 56, offHand: [-20, -28] };

export const dragoon: Biped = {
  head: (mood) =>
    [
      wing({ x: 12, y: -12, turn: 48, scale: 0.95 }, darker(WHITE, 0.1)),
      lancerFace(mood),
      shaded('M-18 9C-25-30 18-28 19-9l5 6Q8-8-5-4l-2 14-5 3Z', TEAL),
      shaded('M-3-19l5-11 9 14 2 9Z', GOLD),
      line('M-5-6.5Q8-10 20-6', GOLD, 2),
      wing({ x: -11, y: -6, scale: 1.25 }, WHITE),
      gem(-11, -4, 3.4, GOLD),
    ].join(''),
  torso: tunic(TEAL, GOLD) + line('M-7-28q3 4 6 0q3 4 6 0q3 4 6 0', darker(TEAL, 0.4), 1.2) + belt(TABARD),
  back: shaded('M-7-38Q-26-38-42-24l13 0-8 13 14-5-2 11 25-12Z', WHITE),
  pauldron: shaded('M3-2Q-4-11-21-7Q-16 7 3-2Z', TEAL) + line('M-17-5Q-10 1 0-2', GOLD, 1.6),
  weapon: () => HARPOON,
  sleeve: SCALES,
  glove: STEEL,
  legs: SCALES,
  boots: STEEL,
  rest: { hand: [24, -22], tilt: 12, offHand: [-15, -21] },
  // A leap, with the point raised at whatever flies.
  attack: [
    { hand: [18, -23], tilt: 38, stretch: 0.95 },
    { ...AIMED, hand: [12, -21], tilt: 68, lean: -6, x: -3, stretch: 0.9 },
    { ...AIMED, hand: [7, -20], tilt: 76, lean: -10, x: -5, stretch: 0.84 },
    { ...AIMED, hand: [18, -27], tilt: 62, y: -7, knee: 5, stretch: 1.05 },
    {
      ...AIMED,
      hand: [24, -33],
      x: 5,
      y: -12,
      lean: 8,
      knee: 7,
      overlay: flat('M42-66l46-24-44 28ZM56-38l44-20-42 24Z', WHITE, 0.9) + sparkle(106, -80, 8),
    },
    { ...AIMED, hand: [24, -31], x: 6, y: -7, lean: 10, knee: 4 },
    { hand: [22, -24], tilt: 50, x: 4, lean: 6, lunge: 4, stretch: 0.9 },
    { tilt: 28, x: 1, lean: 2 },
  ],
  cell: { width: 256, height: 176, originY: 144 },
};
