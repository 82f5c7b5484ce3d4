import { BONE, CREAM, darker, INK, IRON, ORANGE, WHITE, WOOD, YELLOW } from '../draw/colour.ts';
import { wave } from '../draw/geometry.ts';
import { flame, glow, puff } from '../draw/motifs.ts';
import { oval, star } from '../draw/paths.ts';
import { cycle } from '../draw/sheet.ts';
import { at, flat, inked, inkWidth, line, outlinedLine, part, shaded } from '../draw/svg.ts';
import type { BipedPose } from '../rigs/biped.ts';
import { wickedEyes } from '../rigs/face.ts';
import type { Monster } from '../rigs/monster.ts';
import { CHOP } from '../rigs/moves.ts';

const HIDE = '#e8483c';

const KEG = part(
  outlinedLine('M0-21q-1-9 7-12', CREAM, 1.8, 1.3),
  shaded('M-14-21q14-4 28 0q9 21 0 42q-14 4-28 0q-9-21 0-42Z', WOOD),
  line('M-7-22q-4 22 0 44M7-22q4 22 0 44', darker(WOOD, 0.45), 1.1),
  outlinedLine('M-16-15q16 3 32 0M-16 15q16 3 32 0', darker(IRON), 2.6, 1.1),
  inkWidth(1.2, inked('M-11 0C-12-12 8-12 7 0L3 3v5H-7V3Z', WHITE)),
  flat(oval(-5.5, -1, 2.4) + oval(1.5, -1, 2.4), INK),
  line('M-3.5 5v3M-.5 5v3', INK, 1),
);

const SPARKS = part(
  glow(0, 0, 14, ORANGE),
  inkWidth(1, inked(star(0, 0, 7, 9, 4), YELLOW)),
  flat(oval(0, 0, 2.6), WHITE),
);
const TAIL = outlinedLine('M-6-15Q-18-5-26-10', HIDE, 2, 1.5) + inkWidth(1.5, shaded('M-33-15l10 1-5 8Z', HIDE));

export const powderImp: Monster = {
  head: (mood) =>
    [
      inkWidth(1.6, shaded('M-9-8q-6-8-1-16q1 7 8 11ZM7-12q6-4 6-12q6 9 0 16Z', BONE)),
      shaded('M-13-1C-13-18 16-18 16-1Q16 11 4 15Q-13 11-13-1Z', HIDE),
      shaded('M-11-2l-9-4q0 10 9 11', HIDE),
      at({ x: 4, y: -2 }, wickedEyes(mood, YELLOW)),
      inkWidth(
        1.3,
        inked(`M-5 4q9 3 18-1q-2 ${mood === 'calm' ? 8 : 11}-9 8q-6 0-9-7Z`, mood === 'calm' ? WHITE : '#5a1f28'),
      ),
      line('M-2 6l2 3 3-3 3 3 3-4', INK, 1),
    ].join(''),
  torso:
    TAIL +
    shaded('M-7-33h14q6 10 3 20q-10 4-20 0q-2-10 3-20Z', HIDE) +
    inkWidth(1.5, shaded('M-10-18h20l-1 6-9 3-10-3Z', '#3d2c3a')) +
    line('M-7-32L9-20', '#3d2c3a', 2.6),
  behind: ({ phase = 0 }) =>
    at(
      { x: -24, y: -43, turn: -14 + wave(phase) * 3 },
      KEG,
      at({ x: 8, y: -34, turn: phase * 200, scale: 1 + wave(phase * 2) * 0.2 }, SPARKS),
    ),
  weapon: ({ phase }) => outlinedLine('M0 4V-12', WOOD, 2.4, 1.5) + flame(0, -11, 16, phase),
  sleeve: HIDE,
  glove: HIDE,
  legs: darker(HIDE, 0.12),
  boots: '#3d2c3a',
  limbWidth: 4,
  neck: [6, -43],
  shoulder: [6, -28],
  scale: 0.85,
  rest: { hand: [23, -24], tilt: 24, offHand: [-13, -21] },
  attack: CHOP,
  death: [
    { mood: 'hurt', stretch: 0.85 },
    { mood: 'hurt', stretch: 1.12, overlay: at({ x: -22, y: -42, scale: 2 }, SPARKS) },
    ...cycle(
      (age): BipedPose => ({
        opacity: 0,
        overlay:
          [-1, 0, 1]
            .map((side) =>
              puff(side * (16 + age * 22) - 8, -28 - age * 14 - (side ? 0 : 20), 22 - age * 8, 1.1 - age, '#d9cfc8'),
            )
            .join('') + (age < 0.3 ? at({ x: -8, y: -36, turn: age * 90, scale: 3.6 - age * 7 }, SPARKS) : ''),
      }),
      6,
    ),
  ],
};
