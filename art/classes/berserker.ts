import { BLUE, BONE, darker, LEATHER, RED, WHITE } from '../draw/colour.ts';
import { at, flat, line, outlinedLine, part, shaded } from '../draw/svg.ts';
import type { Biped, BipedPose } from '../rigs/biped.ts';
import { beard, humanHead } from '../rigs/face.ts';
import { belt } from '../rigs/garments.ts';
import { CHOP } from '../rigs/moves.ts';
import { BLADE, ERMINE } from './gear.ts';
import { GINGER } from './warrior.ts';

const MANE = '#f0501e';
const HIDE = '#f5b48c';

const AXE = part(
  outlinedLine('M0 8V-30', LEATHER, 3.4),
  shaded('M-5-29h8q6-1 10-8q10 15-1 29q-2-10-9-12h-8Z', BLADE),
  line('M13.5-32q5 10-.5 19', RED, 2.4),
);

const RAGING: BipedPose = { mood: 'fierce', lunge: 5 };

/** Follows the first axe round, a frame behind it. */
const SECOND_AXE: BipedPose[] = [
  { offTilt: -8 },
  { offHand: [-24, -30], offTilt: -10 },
  { offHand: [-25, -36], offTilt: -16 },
  { offHand: [-24, -40], offTilt: 10 },
  { offHand: [-20, -44], offTilt: 20 },
  {
    ...RAGING,
    offHand: [13, -27],
    offTilt: 84,
    overlay: flat('M22-82C56-74 74-50 70-18C62-46 50-66 22-82Z', WHITE, 0.8),
  },
  { ...RAGING, offHand: [8, -22], offTilt: 112 },
  { offHand: [-14, -20], offTilt: 10 },
];

export const berserker: Biped = {
  head: (mood) =>
    [
      shaded('M-10 13l-15 1 5-8-12-6 10-5-9-12 12 1-2-15 12 8 6-13 6 12 11-8-1 12 9 0-6 12Z', MANE),
      humanHead(mood === 'calm' ? 'fierce' : mood, HIDE),
      flat('M-8-3l4 0 1 10-4-1ZM14-3h3v8h-3Z', BLUE),
      beard(mood === 'calm' ? 'fierce' : mood, GINGER),
      shaded('M-17-4Q-16-19 2-18Q17-17 18-6L12-10 7-6 2-11-4-6-8-9Z', MANE),
      shaded('M-13-9q-11-1-11-14q-9 15 7 22q5-2 4-8Z', BONE),
    ].join(''),
  torso: [
    shaded('M-14-37h28q3 9-1 20h-26q-4-11-1-20Z', HIDE),
    line('M-8-26q5 3 10 0q5 3 9 0', darker(HIDE, 0.45), 1.3),
    shaded('M-13-19h26l3 11-6-2-4 4-5-4-5 4-4-4-7 2Z', RED),
    at({ y: 1.5 }, belt()),
  ].join(''),
  weapon: () => AXE,
  offWeapon: () => at({ turn: -32, scale: -1 }, AXE),
  sleeve: HIDE,
  glove: LEATHER,
  legs: darker(RED),
  boots: ERMINE,
  limbWidth: 7.5,
  neck: [2, -50],
  shoulder: [12, -31],
  rest: { hand: [24, -24], tilt: 22, offHand: [-21, -20] },
  attack: CHOP.map((pose, frame) => ({ ...pose, ...SECOND_AXE[frame] })),
  cell: { width: 168, height: 160, originY: 120 },
};
