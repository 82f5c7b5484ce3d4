import { BONE, darker, GOLD, INK, SPARK, WHITE, YELLOW } from '../draw/colour.ts';
import { glow } from '../draw/motifs.ts';
import { oval, star } from '../draw/paths.ts';
import { at, flat, inked, inkWidth, line, part, shaded } from '../draw/svg.ts';
import type { Biped } from '../rigs/biped.ts';
import { wickedEyes } from '../rigs/face.ts';
import { spellLight } from '../rigs/garments.ts';
import { INVOKE, THRUST } from '../rigs/moves.ts';

const HIDE = '#a3ad62';
const SHELL = '#7a5a3c';
const WARD = '#3fa9f5';

const SHIELD = part(
  shaded('M4-31l16 9v28Q16 18 4 23Q-8 18-12 6v-28Z', GOLD),
  inkWidth(1.2, shaded('M4-26l12 6.5V5Q13 14 4 18Q-5 14-8 5v-24.5Z', WARD)),
  line('M4-17l8 5v10l-8 5-8-5v-10Z', WHITE, 1.8),
  line('M4-17v-7M4 3v12M12-2l3 2M-4-2l-3 2M12-12l3-2M-4-12l-3-2', SPARK, 1.4),
);

export const shieldBearer: Biped = {
  head: (mood) =>
    [
      shaded('M-12 0C-12-16 13-17 17-4q5 3 2 10l-3-1Q14 13 1 13T-12 0Z', HIDE),
      at({ x: 4, y: -1, scale: 0.9 }, wickedEyes(mood, YELLOW)),
      mood === 'calm' ? line('M-2 8q9-4 18-3', INK, 1.4) : inkWidth(1.2, inked('M-1 7l16-2q-6 9-16 2Z', '#5a1f28')),
      shaded('M-14-3C-14-21 14-21 16-7Q0-9-14-3Z', darker(WARD, 0.3)),
      inkWidth(1.2, shaded('M3-23l4 7-4 6-4-6Z', SPARK)),
    ].join(''),
  torso: [
    inkWidth(1.4, shaded('M-25-37l-8-7 12 0ZM-30-24l-9-3 9-6ZM-17-45l-3-9 10 7Z', BONE)),
    shaded('M-2-46C-36-54-40-6-10-9Z', SHELL),
    line('M-12-38l-9 3-2 11 8 6M-21-35l-4-4M-23-24l-6 3M-12-38l-1-7', darker(SHELL, 0.6), 1.3),
    shaded('M-9-38h18q8 14 3 26q-11 4-22 0Z', '#ecd9a0'),
    line('M-8-28h21M-8-20h21M3-36v25', darker('#ecd9a0', 0.4), 1.1),
    flat(oval(-26, -30, 1.4), BONE, 0.5),
  ].join(''),
  weapon: ({ charge = 0 }) =>
    glow(0, 0, 32 + charge * 10, SPARK, 0.85) +
    at({ x: -4, y: 7 }, SHIELD) +
    (charge ? spellLight(0, SPARK, charge) : ''),
  sleeve: HIDE,
  // The hand behind the shield is drawn over it, where it passes for the boss.
  glove: WHITE,
  shield: shaded(oval(0, 0, 4.8), HIDE),
  legs: HIDE,
  boots: darker(HIDE, 0.15),
  limbWidth: 6.5,
  neck: [0, -48],
  scale: 1.05,
  cell: { width: 192, height: 152, originY: 120 },
  rest: { hand: [28, -30], tilt: 0, offHand: [-9, -19] },
  attack: THRUST.map((pose) => ({
    ...pose,
    hand: pose.hand && [18 + pose.hand[0] * 0.6, -34],
    tilt: -(pose.lean ?? 0),
    overlay: pose.overlay && flat(star(66, -28, 6, 13, 5), WHITE, 0.9),
  })),
  special: INVOKE.map((pose) => ({ ...pose, hand: pose.hand && [30, pose.hand[1] - 10] })),
};
