import { CREAM, GOLD, LEATHER, RED, WHITE } from '../draw/colour.ts';
import { wave } from '../draw/geometry.ts';
import { oval, star } from '../draw/paths.ts';
import { at, flat, inkWidth, line, outlinedLine, part, shaded } from '../draw/svg.ts';
import type { Biped, BipedPose } from '../rigs/biped.ts';
import { belt, tunic } from '../rigs/garments.ts';
import { gem, greatCape, plume } from './gear.ts';
import { lancerFace, TABARD, TAN, TEAL } from './lancer.ts';

const POLE = part(outlinedLine('M0 20V-76', LEATHER, 3.2), shaded('M0-90q7 8 3 13h-6q-4-5 3-13Z', GOLD));

/** Flies to the left of its upper corner. */
const BANNER = part(
  shaded('M0 0Q-14-5-28-1T-56-1l10 14-9 15Q-40 32-27 28T0 29Z', TABARD),
  flat('M-1 1Q-7-1-12-1.3V26.5Q-6 26.5-1 28Z', TEAL),
  line('M-13 2q-7-1-15 1.5T-48 4M-13 23q-7 0-14 1.5T-48 25.5', RED, 1.8),
  inkWidth(1.3, shaded(star(-28, 14, 8, 9.5, 6), TEAL), shaded(oval(-28, 14, 3.6), CREAM)),
);

const BRACED: BipedPose = { mood: 'fierce', lunge: 6, offHand: [10, -22] };

export const bannerman: Biped = {
  head: (mood) =>
    [
      lancerFace(mood),
      inkWidth(1.2, shaded('M7 6q-5-2-10 1l-3-2q2 7 13 3q9 4 12-3l-3 2q-5-3-9-1Z', '#47302c')),
      plume({ x: -12, y: -10, turn: -24, scale: 0.8 }, WHITE),
      shaded('M-16-5Q-28-13-14-19Q2-25 19-18Q28-11 17-5Q0-9-16-5Z', RED),
      line('M-9-18l-2 7M1-20v8M11-19l2 7', TABARD, 2.6),
      gem(-13, -8, 3, GOLD),
    ].join(''),
  torso: [
    tunic(TABARD, RED),
    inkWidth(1.3, shaded('M6-36l6 3-20 16-5-4Z', TEAL)),
    belt(),
    inkWidth(1.5, shaded(oval(-8, -12, 6.5), LEATHER), shaded(oval(-8, -12, 2.8), GOLD)),
  ].join(''),
  back: greatCape(TABARD, RED),
  pauldron: shaded(oval(-4, 0, 7.5, 6.5), RED) + line('M-8-3v6M-3-4v8', TABARD, 2),
  weapon: ({ phase = 0 }) =>
    at({ y: -74, turn: wave(phase) * 3, scale: 1 + wave(phase + 0.25) * 0.05, scaleY: 1 }, BANNER) + POLE,
  sleeve: TEAL,
  glove: TAN,
  legs: RED,
  rest: { hand: [26, -24], tilt: 3, offHand: [-16, -21] },
  // Brings the pole down like a pike.
  attack: [
    { hand: [24, -26], tilt: 0, offHand: [8, -20], stretch: 0.96 },
    { ...BRACED, hand: [24, -29], tilt: -3, lean: -7, x: -2, lunge: 1, phase: 0.2 },
    { ...BRACED, hand: [24, -30], tilt: -6, lean: -12, x: -3, lunge: 0, knee: 4, phase: 0.4 },
    { ...BRACED, hand: [22, -28], tilt: 32, lean: 4, lunge: 3, phase: 0.6 },
    {
      ...BRACED,
      hand: [14, -27],
      tilt: 70,
      lean: 14,
      x: 2,
      offHand: [2, -23],
      stretch: 0.93,
      overlay: flat('M62-108Q106-86 110-42Q96-82 62-108Z', WHITE, 0.9),
    },
    { ...BRACED, hand: [14, -26], tilt: 72, lean: 15, x: 2, offHand: [2, -23], phase: 0.25 },
    { hand: [20, -25], tilt: 46, lean: 7, lunge: 3, offHand: [8, -20], phase: 0.5 },
    { tilt: 18, lean: 2, phase: 0.75 },
  ],
  cell: { width: 256, height: 184, originY: 156 },
};
