import { BONE, darker, INK, LEATHER } from '../draw/colour.ts';
import { glow } from '../draw/motifs.ts';
import { oval } from '../draw/paths.ts';
import { at, flat, inkWidth, line, outlinedLine, part, shaded } from '../draw/svg.ts';
import { wickedEyes } from '../rigs/face.ts';
import { robe, spellLight } from '../rigs/garments.ts';
import type { Monster } from '../rigs/monster.ts';
import { CHOP, HURL, INVOKE } from '../rigs/moves.ts';
import { GRAVE_LIGHT } from './skeleton.ts';

const CLOTH = '#343a3c';
const PALLOR = '#d8d4dc';

const SKULL = part(
  inkWidth(1.3, shaded('M-6 0C-7-9 7-9 6 0L3 2v3h-6V2Z', BONE)),
  flat(oval(-2.4, -1, 1.7) + oval(2.6, -1, 1.7), INK),
);

const SCYTHE = part(
  outlinedLine('M0 20V-40', '#5a4a48', 2.8),
  inkWidth(1.6, shaded('M0-45Q22-50 30-26Q17-38 0-35Z', GRAVE_LIGHT)),
  at({ y: -40 }, SKULL),
);

const COFFIN = at(
  { x: -17, y: -38, turn: -14 },
  shaded('M-7-30H7l7 15-6 42H-8l-6-42Z', LEATHER),
  line('M-5-26H5l5 11-5 38H-5l-5-38Z', darker(LEATHER, 0.5), 1),
  line('M-10-20H9M-10 14H8', BONE, 2.4),
);

export const necromancer: Monster = {
  head: (mood) =>
    [
      shaded('M-14 11Q-18-8-8-17L2-27q2 7 8 11Q20-6 17 11Q2 18-14 11Z', CLOTH),
      shaded('M-8-2Q-4-10 5-13Q14-9 15-1Q15 9 6 16Q-8 10-8-2Z', PALLOR),
      line('M-9 6Q-11-8 5-14Q16-9 16 1', GRAVE_LIGHT, 1.8),
      flat(oval(-0.5, 1, 5, 4.6) + oval(10.5, 1, 4, 4.6), '#5d5270'),
      at({ x: 5, y: 0, scale: 0.92 }, wickedEyes(mood, GRAVE_LIGHT)),
      line(mood === 'calm' ? 'M1 9q5 2 9-1' : 'M3 10h5', INK, mood === 'calm' ? 1.3 : 4),
    ].join(''),
  torso: robe(CLOTH, darker(GRAVE_LIGHT, 0.2)) + at({ x: 4, y: -22, scale: 0.9 }, SKULL),
  back: COFFIN,
  weapon: ({ charge }) => (charge ? spellLight(-40, GRAVE_LIGHT, charge) : '') + SCYTHE,
  offWeapon: ({ charge = 0 }) => glow(0, -2, 8 + charge * 10, GRAVE_LIGHT),
  sleeve: CLOTH,
  glove: PALLOR,
  legs: CLOTH,
  boots: CLOTH,
  limbWidth: 4.8,
  cell: { width: 192, height: 168, originY: 132 },
  rest: { hand: [22, -24], tilt: 6, offHand: [-14, -21] },
  attack: CHOP,
  special: INVOKE.map((pose) => {
    const { charge = 0 } = pose;
    const risen = [-38, 44].map(
      (x) => glow(x, -charge * 22, 15, GRAVE_LIGHT, charge) + at({ x, y: -charge * 22, scale: charge * 1.3 }, SKULL),
    );
    return { ...pose, overlay: risen.join('') };
  }),
  shot: HURL,
};
