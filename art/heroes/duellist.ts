import { CREAM, darker, GOLD, INK, WHITE } from '../draw/colour.ts';
import { wave } from '../draw/geometry.ts';
import { sparkle } from '../draw/motifs.ts';
import { oval } from '../draw/paths.ts';
import { at, flat, inkWidth, line, outlinedLine, part, shaded } from '../draw/svg.ts';
import type { BipedPose } from '../rigs/biped.ts';
import { humanHead } from '../rigs/face.ts';
import type { Hero } from '../rigs/hero.ts';

export const ROSE = '#e0357f';
const SABLE = '#3a3050';
const BLADE = '#eef5fb';

export const RAPIER = part(
  inkWidth(1.3, shaded('M-2-7L-1.4-44L0-52L1.4-44L2-7Z', BLADE)),
  outlinedLine('M5-6q6 9-5 13V-4', GOLD, 1.6, 1.2),
  inkWidth(1.5, shaded('M-7.5-4q0-7 7.5-7t7.5 7Z', GOLD)),
);

export const DAGGER = part(
  inkWidth(1.4, shaded('M-2.6-6L0-25L2.6-6Z', BLADE)),
  outlinedLine('M-6-9q6 6 12 0M0-5V6', GOLD, 1.8, 1.2),
);

const SPIN = flat('M-58-34C-56-10 50-8 62-36C40-18-36-18-58-34Z', WHITE, 0.85);
const WHIRLING: BipedPose = { hand: [26, -30], tilt: 86, offHand: [-24, -31], offTilt: -20, knee: 7, mood: 'fierce' };
const EXTENDED: BipedPose = {
  hand: [26, -36],
  tilt: 70,
  lean: 18,
  stretch: 0.9,
  lunge: 11,
  offHand: [-27, -38],
  mood: 'fierce',
};

export const duellist: Hero = {
  head: (mood) =>
    [
      shaded('M-12-6Q-24 0-22 10q1 6-6 9q14 3 19-9Z', SABLE),
      at({ scale: 0.92 }, humanHead(mood, '#f0b584')),
      shaded('M-16-8h32v4Q4-7-5-3q0 8-6 11q-6-5-5-16Z', SABLE),
      inkWidth(1, shaded(oval(-9, 10, 2.2), GOLD)),
      at(
        { turn: -9 },
        shaded('M-13-10q-1-16 12-16t15 16Z', ROSE),
        line('M-11-14q12 2 23 0', GOLD, 3),
        shaded('M-31-3q4-9 18-9q14 2 27-1q10-2 17-7q1 13-17 14Q-10-7-31-3Z', ROSE),
        shaded('M3-16C2-38-28-42-39-19l7-3-1 6 7-5 1 5 6-5q8-1 13 6Z', WHITE),
        line('M0-17Q-12-33-31-26', '#c9b8d8', 1.2),
        inkWidth(1.2, shaded(oval(2, -15, 3), GOLD)),
      ),
    ].join(''),
  torso: [
    shaded('M-9-38h18q1 10-2 17l4 9q-11 3-22 0l4-9q-3-7-2-17Z', SABLE),
    line('M-7-35L6-22', GOLD, 2.2),
    inkWidth(1.4, shaded('M-8-23q8 2 16 0v4.5q-8 2-13 .5l-6 9-4-4Z', ROSE), shaded('M-2-37h10l-1 5-3 4-4-4Z', WHITE)),
    flat(oval(4, -15, 0.9), INK),
  ].join(''),
  back: shaded('M-5-38Q-20-36-31-20q6 0 8 3q6-2 10 1l14-4Z', darker(ROSE, 0.2)),
  weapon: () => RAPIER,
  offWeapon: () => at({ turn: -62 }, DAGGER),
  dropped: at({ x: 18, y: 4, turn: 84, scale: 0.9 }, RAPIER),
  sleeve: WHITE,
  glove: ROSE,
  legs: CREAM,
  boots: SABLE,
  limbWidth: 4.4,
  neck: [1, -50],
  shoulder: [7, -32],
  rest: { hand: [20, -26], tilt: 52, offHand: [-17, -25] },
  gait: (phase) => ({ lean: 12, tilt: 86, y: -2 - wave(phase * 2 + 0.25) * 2 }),
  // A fencer's lunge.
  attack: [
    { hand: [19, -29], tilt: 66, lunge: 2, offHand: [-20, -30] },
    { hand: [14, -30], tilt: 84, lean: -8, x: -4, lunge: 2, offHand: [-24, -35], mood: 'fierce' },
    { hand: [10, -29], tilt: 98, lean: -12, x: -6, knee: 7, offHand: [-25, -37], mood: 'fierce' },
    { hand: [21, -33], tilt: 82, lean: 6, y: -4, lunge: 7, offHand: [-26, -36], mood: 'fierce' },
    { ...EXTENDED, x: 4, overlay: flat('M40-42l46 8-46-5ZM42-16l44-8-44 5Z', WHITE, 0.9) + sparkle(85, -29, 8) },
    { ...EXTENDED, x: 3 },
    { hand: [23, -31], tilt: 56, lean: 7, x: 3, lunge: 6, offHand: [-22, -31] },
    { hand: [21, -27], tilt: 40, lean: 1, lunge: 2 },
  ],
  // A pirouette that ends in a salute.
  cast: [
    { stretch: 0.9, lean: 8, hand: [12, -24], tilt: 100, mood: 'fierce' },
    { ...WHIRLING, y: -4, turned: true, overlay: SPIN },
    { ...WHIRLING, y: -8, overlay: at({ y: -6 }, SPIN) },
    { ...WHIRLING, y: -7, turned: true, overlay: at({ y: -4 }, SPIN) },
    {
      hand: [26, -44],
      tilt: 14,
      lunge: 5,
      nod: -6,
      offHand: [-25, -28],
      mood: 'fierce',
      overlay: sparkle(39, -94, 13),
    },
    { hand: [26, -46], tilt: 12, lunge: 5, nod: -8, offHand: [-25, -28], stretch: 1.03, overlay: sparkle(37, -98, 8) },
    { hand: [24, -36], tilt: 26, lunge: 3, offHand: [-21, -26] },
    { hand: [21, -28], tilt: 44, lunge: 1 },
  ],
};
