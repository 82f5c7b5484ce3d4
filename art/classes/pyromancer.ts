import { GOLD, ORANGE, RED, YELLOW } from '../draw/colour.ts';
import { flame, glow } from '../draw/motifs.ts';
import { flat, inkWidth, line, shaded, type Svg } from '../draw/svg.ts';
import type { Biped, BipedPose } from '../rigs/biped.ts';
import { humanHead } from '../rigs/face.ts';
import { robe } from '../rigs/garments.ts';
import { HURL } from '../rigs/moves.ts';
import { gem, pauldron } from './gear.ts';

const SOOT = '#3b2a36';

/** The head is one stored drawing, so the flames that flicker on it are drawn behind it. */
function blaze({ phase = 0, charge = 0, mood }: BipedPose): Svg {
  if (mood === 'out') return '';
  return [
    glow(1, -74, 28, ORANGE),
    flame(-11, -60, 28, phase + 0.3),
    flame(13, -60, 27, phase + 0.6),
    flame(1, -60, 40 + charge * 6, phase),
  ].join('');
}

function fireball({ charge = 0, phase = 0 }: BipedPose, lag: number): Svg {
  return glow(0, -12, 16 + charge * 8, ORANGE) + flame(0, -3, 22 + charge * 14, phase + lag);
}

export const pyromancer: Biped = {
  head: (mood) =>
    [
      shaded('M-6 17L-25 10-30-10-12 0ZM10 15l13-7 3-15-10 6Z', RED),
      humanHead(mood === 'calm' ? 'fierce' : mood),
      shaded('M-17-7h11q0 9-7 14q-5-5-4-14Z', ORANGE),
      inkWidth(1.4, shaded('M2 13h9l-5 10Z', ORANGE)),
      shaded('M-17-5l-4-19 10 9 4-11 8 10 8-10 4 11 9-9-4 19q-17-4-35 0Z', SOOT),
      line('M-16-7.5q17-4 33 0', GOLD, 2.6),
      gem(3, -11, 3.2, YELLOW),
    ].join(''),
  torso: [
    robe(SOOT, ORANGE),
    flat('M-17-7l3-11 4 6 4-10 4 9 5-8 4 8 5-7 4 13q-16 6-33 0Z', ORANGE),
    flat('M-12-6l3-4 3 2 3-4 4 4 3-4 4 4 3-2 1 4q-12 3-24 0Z', YELLOW),
    gem(4, -27, 3, RED),
  ].join(''),
  back: shaded('M-7-40Q-28-37-38-14l7 1-4 9 10-3 3 5 28-6v-28Z', SOOT) + line('M-33-15l5 0-2 7 6-2 3 4', ORANGE, 2),
  behind: blaze,
  pauldron: pauldron(SOOT, ORANGE),
  weapon: (pose) => fireball(pose, 0),
  offWeapon: (pose) => fireball({ ...pose, charge: 0 }, 0.4),
  sleeve: SOOT,
  legs: SOOT,
  boots: RED,
  rest: { hand: [29, -26], tilt: 4, offHand: [-27, -22] },
  attack: HURL.map((pose, frame) => ({
    ...pose,
    hand: [30, (pose.hand?.[1] ?? 0) - 4],
    offHand: [-27, pose.offHand?.[1] ?? -22],
    disarmed: frame === 5,
  })),
  cell: { width: 176, height: 156, originY: 128 },
};
