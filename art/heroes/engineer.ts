import { darker, GOLD, INK, IRON, LEATHER, RED, SPARK, STEEL, WHITE, YELLOW } from '../draw/colour.ts';
import { wave } from '../draw/geometry.ts';
import { puff, sparkle } from '../draw/motifs.ts';
import { box, cloud, oval, star } from '../draw/paths.ts';
import { at, flat, inkWidth, line, outlinedLine, part, shaded, type Svg } from '../draw/svg.ts';
import type { BipedPose } from '../rigs/biped.ts';
import { humanHead } from '../rigs/face.ts';
import type { Hero } from '../rigs/hero.ts';

export const COPPER = '#d9773a';
const OVERALLS = '#f58a1f';
const SHIRT = '#3d6b70';
const WHISKERS = '#f2eee8';

export const COG = part(inkWidth(1.4, shaded(star(0, 0, 8, 9, 6), GOLD)), flat(oval(0, 0, 2.6), INK));

const WRENCH = part(
  shaded('M-3 9V-21Q-13-24-13-34q0-8 7-12v12l6 3 6-3v-12q7 4 7 12q0 10-10 13V9q-3 3-6 0Z', STEEL),
  inkWidth(1.4, shaded(box(-4, -13, 8, 20, 2), RED)),
  line('M-9.5-37q-1 6 3 9', WHITE, 1.8),
);

const BOILER = part(
  outlinedLine('M-27-50V-61', IRON, 5),
  shaded(box(-33, -66, 12, 5, 1.5), IRON),
  shaded(box(-39, -53, 26, 38, 9), COPPER),
  line('M-38-44h22M-38-23h22', darker(COPPER, 0.5), 2.2),
  inkWidth(1.4, shaded(oval(-30, -34, 5), WHITE)),
  line('M-30-34l2-3', RED, 1.4),
);

function steam({ phase = 0, charge = 0 }: BipedPose): Svg {
  return [phase % 1, (phase + 0.5) % 1]
    .map((age) => puff(-28 - age * 7, -69 - age * 13, 4 + age * 4 + charge * 5, 1 - age * 0.7, WHITE))
    .join('');
}

const SPARKS = flat(star(62, -10, 7, 17, 6), YELLOW) + flat(star(62, -10, 7, 9, 4), WHITE);
const STRUCK: BipedPose = { hand: [25, -26], tilt: 82, lean: 17, x: 5, lunge: 4, offHand: [12, -23], mood: 'fierce' };

/** Cogs that fly up from the work, as `age` runs from 0 to 1. */
function cogs(age: number): Svg {
  return [-1, 1]
    .map((side) =>
      at({ x: 52 + side * (6 + age * 14), y: -24 - age * 36 + side * 6, turn: age * 140, scale: 0.8 }, COG),
    )
    .join('');
}

export const engineer: Hero = {
  head: (mood) =>
    [
      shaded(cloud(-15, -1, 5, 8, 6), WHISKERS),
      humanHead(mood, '#f5b48c'),
      shaded('M-12 3q5 5 11 3q8-3 19 0q5 10-3 16l-4-1-5 4-5-4-5 1Q-14 14-12 3Z', WHISKERS),
      line(mood === 'calm' ? 'M0 12q5 1 7-3q3 4 8 3' : 'M3 12h8v3H3Z', INK, 1.4),
      inkWidth(1.2, shaded(oval(7.5, 6, 3.6, 2.8), '#f08a70')),
      shaded('M-17-4C-18-25 18-25 18-5Q0-9-17-4Z', LEATHER),
      line('M-16-9l12-3', INK, 3.5),
      ...[14, 1].map((x) => shaded(oval(x, -12, 7), GOLD) + inkWidth(1.1, shaded(oval(x, -12, 4.3), SPARK))),
      line('M-1-13l2-2M12-13l2-2', WHITE, 1.4),
    ].join(''),
  torso: [
    shaded('M-13-35h26q9 12 4 24q-17 6-34 0q-5-12 4-24Z', OVERALLS),
    inkWidth(1.4, shaded('M-18-20q18 4 36 0v5q-18 4-36 0Z', LEATHER), shaded(box(-13, -18, 8, 9, 2), LEATHER)),
    at({ x: 5, y: -15.5, scale: 0.55 }, COG),
  ].join(''),
  behind: (pose) => (pose.seated ? at({ x: 9, y: -3 }, BOILER) : BOILER + steam(pose)),
  weapon: () => WRENCH,
  dropped: at({ x: 22, y: 1, turn: 86, scale: 0.85 }, WRENCH),
  sleeve: SHIRT,
  glove: GOLD,
  legs: darker(OVERALLS, 0.12),
  boots: IRON,
  limbWidth: 7.5,
  neck: [3, -46],
  shoulder: [13, -29],
  rest: { hand: [26, -23], tilt: 22, offHand: [-18, -20] },
  gait: (phase) => ({ topple: wave(phase) * 5, lean: 3 }),
  // A hop, and a blow with both hands.
  attack: [
    { hand: [24, -24], tilt: 4, stretch: 0.9, offHand: [4, -20], phase: 0.1 },
    { hand: [13, -54], tilt: -24, lean: -10, y: -4, stretch: 1.04, mood: 'fierce', phase: 0.2 },
    { hand: [8, -62], tilt: -46, lean: -14, y: -11, knee: 5, mood: 'fierce', phase: 0.35 },
    {
      hand: [23, -46],
      tilt: 24,
      lean: 3,
      x: 3,
      y: -9,
      knee: 3,
      offHand: [8, -26],
      mood: 'fierce',
      phase: 0.5,
      overlay: flat('M-14-94Q28-114 56-82Q26-100-14-94Z', WHITE, 0.7),
    },
    {
      ...STRUCK,
      stretch: 0.86,
      phase: 0.6,
      overlay: flat('M24-94C64-86 84-56 76-26C70-52 56-78 24-94Z', WHITE, 0.9) + at({ x: 12, y: 2 }, SPARKS),
    },
    { ...STRUCK, stretch: 0.93, tilt: 76, phase: 0.7 },
    { hand: [25, -24], tilt: 58, lean: 8, x: 3, lunge: 2, offHand: [0, -21], phase: 0.8 },
    { tilt: 36, lean: 2, x: 1, phase: 0.9 },
  ],
  // Tinkers at the ground with the boiler at full steam, then shows off the wrench.
  cast: [
    { stretch: 0.92, lean: 10, nod: 8, tilt: 30, charge: 0.3 },
    { stretch: 0.86, lean: 18, nod: 8, tilt: 84, charge: 0.7, phase: 0.25, overlay: at({ x: 6 }, SPARKS) },
    { stretch: 0.92, lean: 12, nod: 8, tilt: 24, charge: 1, phase: 0.5, overlay: cogs(0) },
    { stretch: 0.86, lean: 18, nod: 8, tilt: 84, charge: 1, phase: 0.75, overlay: at({ x: 6 }, SPARKS) + cogs(0.5) },
    { y: -5, hand: [28, -42], tilt: 10, nod: -8, offHand: [-24, -34], charge: 1, mood: 'fierce', overlay: cogs(1) },
    {
      y: -3,
      hand: [28, -44],
      tilt: 8,
      nod: -8,
      offHand: [-24, -32],
      charge: 0.7,
      phase: 0.25,
      overlay: sparkle(44, -92, 11),
    },
    { hand: [27, -32], tilt: 14, charge: 0.3, phase: 0.5 },
    { stretch: 0.96, phase: 0.75 },
  ],
};
