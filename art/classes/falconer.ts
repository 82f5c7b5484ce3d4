import { CREAM, darker, GOLD, INK, LEATHER, lighter, RED, WHITE, WOOD } from '../draw/colour.ts';
import { wave } from '../draw/geometry.ts';
import { oval } from '../draw/paths.ts';
import { at, flat, inkWidth, line, part, shaded, type Svg } from '../draw/svg.ts';
import type { Biped, BipedPose } from '../rigs/biped.ts';
import { humanHead } from '../rigs/face.ts';
import { belt, tunic } from '../rigs/garments.ts';
import { BLOND, bow, FOREST, SHOOT } from './archer.ts';
import { feather, wing } from './gear.ts';

const OCHRE = '#d9a441';
const PLUMAGE = '#8a5a3c';

/** Perches on the origin, looking right. */
const FALCON = part(
  inkWidth(
    1.6,
    shaded('M9-28q9 0 7 9l-7-3Z', GOLD),
    shaded('M-6-8l-9 11 8 1 6-6Q10-5 10-18q3-12-6-13q-9 0-8 10Z', PLUMAGE),
  ),
  flat('M9-21Q10-6 0-3.5Q1-14-3-21q0-9 7-9q7 1 5 9Z', WHITE),
  line('M4-15h2M3-10h2', PLUMAGE, 1.2),
  flat(oval(5.5, -25.5, 1.6), INK),
);

function falcon({ phase = 0, mood, topple = 0 }: BipedPose): Svg {
  const beat = mood ? 16 : wave(phase) * 9;
  return at(
    // It stays upright when the falconer falls.
    { x: -3, y: 0, turn: -topple },
    wing({ x: 0, y: -18, turn: 26 + beat, scale: 0.95 }, darker(PLUMAGE, 0.15)),
    FALCON,
    wing({ x: -2, y: -14, turn: -14 - beat, scale: 1.05 }, lighter(PLUMAGE, 0.25)),
  );
}

export const falconer: Biped = {
  head: (mood) =>
    [
      shaded('M-12 0q-9 10-3 22l-2 6q8-1 7-8q5-8 3-16Z', BLOND),
      humanHead(mood),
      shaded('M-14 9Q-22-15 2-15q15 0 16 12Q11-4 8-8Q2-2-6-2q0 8-8 11Z', BLOND),
      shaded('M-17-9L-7-29Q10-24 16-13l10 4Q4-6-17-9Z', FOREST),
      shaded('M-19-6l-1-11Q0-10 26-9Q4-4-19-6Z', lighter(FOREST, 0.2)),
      feather({ x: 2, y: -12, turn: -24, scale: 1.1 }, WHITE),
    ].join(''),
  torso: tunic(OCHRE, CREAM) + line('M9-34L-9-21', LEATHER, 3) + belt() + shaded('M-12-36h24l1 5-11 5-14-5Z', FOREST),
  weapon: (pose) => bow(pose, RED, 18),
  offWeapon: falcon,
  sleeve: CREAM,
  glove: WOOD,
  legs: FOREST,
  limbWidth: 5,
  rest: { hand: [26, -25], tilt: 10, offHand: [-33, -30] },
  // The falcon's arm stays out, and lifts it as the arrow flies.
  attack: SHOOT.map((pose, frame) => ({ ...pose, offHand: [-33, -30 - Math.max(0, 9 - Math.abs(frame - 4) * 3)] })),
  cell: { width: 208, height: 136, originY: 108 },
};
