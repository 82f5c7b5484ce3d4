import { ARROW } from '../classes/archer.ts';
import { BONE, CREAM, darker, GOLD, INK, LEATHER, SPARK, WHITE } from '../draw/colour.ts';
import { wave } from '../draw/geometry.ts';
import { glow, sparkle } from '../draw/motifs.ts';
import { cloud, oval } from '../draw/paths.ts';
import { at, flat, inkWidth, line, outlinedLine, part, shaded, type Svg } from '../draw/svg.ts';
import type { BipedPose } from '../rigs/biped.ts';
import { humanHead } from '../rigs/face.ts';
import { belt, tunic } from '../rigs/garments.ts';
import type { Hero } from '../rigs/hero.ts';

const NIGHT = '#2f4a8f';
const FROST = '#6fd6ee';
const FUR = '#eef3f8';
const PLUMAGE = '#b5703a';

const WING = part(inkWidth(1.5, shaded('M4 0Q6-14-12-22l1 6-5-1 4 6-4 1 6 5-2 2 7 4Z', darker(PLUMAGE, 0.15))));
const FALCON = part(
  inkWidth(
    1.5,
    shaded('M12-6q6 0 5 6l-5-1Z', GOLD),
    shaded('M-8 0Q0-3 4-5q3-6 8-3q3 3 1 7Q10 8-3 7l-12 5-3-7Z', PLUMAGE),
  ),
  flat('M12-1Q9 7-1 6Q6 4 7-2Z', CREAM),
  flat(oval(9.5, -4.5, 1.2), INK),
);

/** Keeps its height while the ranger leans or lies, by undoing the lean about the hips. */
function falcon({ phase = 0, lean = 0, seated }: BipedPose): Svg {
  const beat = wave(phase + 0.2);
  const bird = at(
    { x: seated ? -22 : -37, y: (seated ? -62 : -54) + beat * 2 },
    FALCON,
    at({ scale: 1, scaleY: (Math.sign(beat) + beat) / 2 }, WING),
  );
  return at({ y: -13, turn: -lean }, bird);
}

function longbow({ charge = 0 }: BipedPose): Svg {
  const [tipX, tipY] = [-8 - charge * 3, 31 - charge * 2];
  const nock = tipX - charge * 14;
  return [
    line(`M${tipX} ${-tipY - 4}L${nock} 0L${tipX} ${tipY - 6}`, CREAM, 1.3),
    outlinedLine(`M${tipX + 4} ${-tipY - 10}q-6 4-2 9Q7-18 1 0Q7 12 ${tipX + 2} ${tipY - 8}q-4 3 1 6`, BONE, 3.2),
    line('M2.5-9l-1 5M1.5 4l1 4', FROST, 3.2),
    charge > 0 ? at({ x: nock }, ARROW) : '',
  ].join('');
}

const SKYWARD: BipedPose = { hand: [33, -40], tilt: -28, lean: -14, nod: -12, lunge: 5, mood: 'fierce' };
const CROUCHED: BipedPose = { hand: [32, -33], tilt: -2, lunge: 7, stretch: 0.93, mood: 'fierce' };

export const ranger: Hero = {
  head: (mood) =>
    [
      shaded('M5-18l8-14 4 20Z', darker(NIGHT, 0.2)),
      shaded('M19-4C18-27-16-28-20-4q-2 12-5 16Q-8 20 6 16Z', NIGHT),
      shaded('M-16-13l1-21 14 14Z', NIGHT),
      flat('M-13-18l.5-10 7 8Z', FROST),
      at({ x: 2, y: 1, scale: 0.9 }, humanHead(mood, '#c98a5c')),
      inkWidth(1.4, shaded('M-11 4Q-12-12 4-12q11 0 13 9L9-6 6-2 2-6-5-2Z', FUR)),
      shaded('M22-3C17-25-17-25-17 2q0 7 6 11Q-14-8 2-11q11-1 20 8Z', NIGHT),
      line('M-5 6l5 1M-4 9l4 .7', WHITE, 1.3),
    ].join(''),
  torso: tunic(darker(NIGHT, 0.15), FROST) + belt() + shaded(cloud(-1, -31, 17, 5.5, 9), FUR),
  back: shaded('M-7-38Q-26-32-35-5l8-3 2 6 7-5 4 5 18-5v-28Z', NIGHT) + line('M-30-10l4-1 2 4 6-4 4 4', FROST, 1.6),
  behind: falcon,
  weapon: longbow,
  dropped: at({ x: 42, y: 6, turn: 86, scale: 0.8 }, longbow({})),
  sleeve: NIGHT,
  glove: LEATHER,
  legs: '#4a4458',
  boots: FUR,
  limbWidth: 5,
  rest: { hand: [29, -28], tilt: 9, offHand: [-14, -21] },
  gait: () => ({ lean: 10, tilt: 14 }),
  attack: [
    { hand: [26, -31], tilt: 2, offHand: [-18, -34], lunge: 2, phase: 0.1 },
    { ...CROUCHED, charge: 0.1, offHand: [15, -31], stretch: 0.97, phase: 0.25 },
    { ...CROUCHED, charge: 0.65, offHand: [10, -31], lean: -2, phase: 0.4 },
    { ...CROUCHED, charge: 1, offHand: [4, -31], lean: -4, phase: 0.5 },
    {
      ...CROUCHED,
      hand: [34, -33],
      offHand: [-16, -32],
      x: -2,
      phase: 0.6,
      overlay: line('M42-38l12-4M44-31h16M42-24l12 4', WHITE, 2, 0.9),
    },
    { ...CROUCHED, tilt: 8, offHand: [-22, -31], x: -3, lean: 2, phase: 0.75 },
    { hand: [27, -31], tilt: 10, offHand: [-18, -25], x: -1, lunge: 3, phase: 0.9 },
    { lunge: 1 },
  ],
  // Looses a shining arrow at the sky.
  cast: [
    { hand: [27, -34], tilt: -12, offHand: [-18, -34], lunge: 2, nod: -5 },
    { ...SKYWARD, lean: -7, charge: 0.3, offHand: [17, -32], phase: 0.25 },
    { ...SKYWARD, charge: 0.8, offHand: [11, -29], phase: 0.5, overlay: glow(33, -56, 12, SPARK) },
    {
      ...SKYWARD,
      charge: 1,
      offHand: [8, -27],
      stretch: 0.95,
      phase: 0.75,
      overlay: glow(32, -53, 17, SPARK) + sparkle(32, -53, 11),
    },
    {
      ...SKYWARD,
      offHand: [-16, -24],
      stretch: 1.04,
      overlay: flat('M32-58L58-106l5 4Z', SPARK) + sparkle(60, -104, 11),
    },
    { ...SKYWARD, offHand: [-21, -26], phase: 0.25, overlay: sparkle(48, -88, 5, SPARK) + sparkle(60, -106, 7, SPARK) },
    { hand: [27, -35], tilt: -14, lean: -5, nod: -6, lunge: 3, phase: 0.5 },
    { lunge: 1, phase: 0.75 },
  ],
};
