import { BONE, darker, INK, LEATHER, LIFE, lighter, WHITE, WOOD, YELLOW } from '../draw/colour.ts';
import { glow } from '../draw/motifs.ts';
import { oval } from '../draw/paths.ts';
import { at, flat, inked, inkWidth, line, outlinedLine, part, shaded } from '../draw/svg.ts';
import type { Biped } from '../rigs/biped.ts';
import { wickedEyes } from '../rigs/face.ts';
import { CHOP } from '../rigs/moves.ts';

const HIDE = '#44905c';
const MANE = '#f07a2c';

const THIGH_BONE = part(shaded('M-2 7L-3-22q-7-2-5-8q4-4 8 0q4-4 8 0q2 6-5 8L2 7Z', BONE));
const MENDING = part(outlinedLine('M-3.5 0h7M0-3.5v7', lighter(LIFE), 2.6, 1.1));

export const troll: Biped = {
  head: (mood) =>
    at(
      { scale: 0.85 },
      shaded('M-10 0Q-22-6-25-15l8 2q-5-6-4-12l9 5q-1-5 1-9Q8-26 12-9Z', MANE),
      shaded('M-12-3C-12-18 14-18 14-3q4 10 2 16Q2 22-10 13Z', HIDE),
      shaded('M-10-4l-17-4q3 13 17 13', HIDE),
      at({ x: 3, y: -4, scale: 0.95 }, wickedEyes(mood, YELLOW)),
      inkWidth(
        1.3,
        inked(`M-6 10h20q-10 ${mood === 'calm' ? 4 : 14}-20 0Z`, '#5a1f28'),
        shaded('M-6 13q-5-6-2-13q1 6 7 11Z', BONE),
      ),
      inkWidth(1.6, shaded('M4-2Q20-4 24 8q0 5-6 3L4 5', lighter(HIDE, 0.15))),
    ),
  torso: [
    shaded('M-21-38l-8-5 8-3-5-9 10 1-1-9 9 4 4-8 5 9 8 6Z', MANE),
    shaded('M-21-36C-22-62 16-60 19-40Q21-24 13-14H-13Q-20-22-21-36Z', HIDE),
    flat(oval(4, -25, 10, 9), lighter(HIDE, 0.35)),
    glow(1, -28, 12, LIFE, 0.8),
    line('M-6-33l14 10', WHITE, 2.2),
    line('M-5-28l4-5M-1-25l4-5M3-22l4-5', INK, 1.2),
    shaded('M-15-18q15 4 30 0l-2 9-6-2-4 6-5-5-5 3-3-4-5 1Z', LEATHER),
    line('M-14-17.5q14 4 28 0', WOOD, 2),
  ].join(''),
  behind: ({ phase = 0, mood }) =>
    mood
      ? ''
      : [0, 0.5]
          .map((lag) => {
            const age = (phase + lag) % 1;
            return at({ x: -31 + lag * 9, y: -42 - age * 24, opacity: 2.2 - age * 2.2 }, MENDING);
          })
          .join(''),
  weapon: () => THIGH_BONE,
  shield: shaded('M-6-5q6-3 12 0q3 6 1 11l-3-1-2 3-3-2-4 1q-4-6-1-12Z', HIDE),
  sleeve: HIDE,
  glove: HIDE,
  legs: darker(HIDE, 0.12),
  boots: HIDE,
  limbWidth: 7.5,
  neck: [14, -48],
  shoulder: [14, -40],
  scale: 1.3,
  cell: { width: 224, height: 192, originY: 160 },
  rest: { hand: [27, -17], tilt: 52, offHand: [-21, -12] },
  attack: CHOP,
};
