import { BONE, darker, GOLD, INK, IRON, lighter, RED, STEEL, WOOD, YELLOW } from '../draw/colour.ts';
import { cloud, oval } from '../draw/paths.ts';
import { at, flat, shaded, inked, inkWidth, line, part } from '../draw/svg.ts';
import type { Biped } from '../rigs/biped.ts';
import { wickedEyes } from '../rigs/face.ts';
import { CHOP } from '../rigs/moves.ts';
import { dust } from '../rigs/pose.ts';

const HIDE = '#6fa3a8';
const PELT = '#7a4a34';

const CLUB = part(
  shaded('M-7-23l-7-4 7-3ZM7-20l7-3-6-4ZM-6-35l-4-7 8 2ZM5-38l8-2-4 7Z', STEEL),
  shaded('M-2.5 8L-3-8Q-10-26-8-35Q0-44 8-35Q10-26 3-8L2.5 8Z', WOOD),
  line('M-6-19q6 2 12 0', IRON, 3),
  line('M-2-35v8M3-31v7', darker(WOOD, 0.5), 0.9),
);

export const ogre: Biped = {
  head: (mood) =>
    at(
      { scale: 0.82 },
      shaded('M-13-4q-9-6-10 0q2 7 10 7Z', HIDE),
      shaded('M-14-3C-14-20 15-20 15-3q6 6 4 13Q16 17 2 17T-15 10Z', HIDE),
      at({ x: 4, y: -3 }, wickedEyes(mood, YELLOW)),
      line('M-6-8l9 3.5M14-8l-8 3.5', INK, 2.2),
      inked(
        `M-6 8q11-4 22-1q-1 ${mood === 'calm' ? 2 : 8}-11 ${mood === 'calm' ? 2 : 7}q-9 0-11 ${mood === 'calm' ? -1 : -6}Z`,
        '#5a1f28',
      ),
      inkWidth(
        1.2,
        shaded('M-6 11q-3-6 0-11q1 5 5 10ZM12 10q4-5 4-11q4 6 0 12Z', BONE),
        shaded(oval(6, 2.5, 4.2, 2.8), darker(HIDE, 0.1)),
      ),
      shaded('M-13-11l-4-15 9 6 7-10 6 9 10-6-1 15Q0-14-13-11Z', GOLD),
      inkWidth(1, shaded(oval(0, -17, 2.6), RED)),
    ),
  torso: [
    shaded('M-19-44Q0-58 18-44C27-34 28-16 17-12H-16C-27-16-27-34-19-44Z', HIDE),
    flat(oval(5, -25, 14, 10.5), lighter(HIDE, 0.35)),
    line('M-8-37q6 4 12 0q6 4 12-1M6-23q1.5 1.5 3 0', darker(HIDE, 0.55), 1.1),
    shaded('M-21-18q21 6 43-1l-1 9-6-1-4 5-6-3-6 3-5-4-7 2-3-3-5 1Z', PELT),
    line('M-20-17.5q20 6 41-1', INK, 3.4),
    inkWidth(1.1, shaded(oval(6, -15, 4.6, 4), GOLD)),
    shaded(cloud(-12, -46, 13, 6, 8), BONE),
    flat(oval(-19, -46, 1, 1.8) + oval(-12, -43, 1, 1.8), INK),
  ].join(''),
  back: shaded('M-12-50Q-33-42-36-6l7-3 4 5 6-4 6 3 14-6Z', darker(RED, 0.2)),
  weapon: () => CLUB,
  sleeve: HIDE,
  glove: HIDE,
  legs: darker(HIDE, 0.12),
  boots: PELT,
  limbWidth: 10,
  neck: [7, -53],
  shoulder: [17, -38],
  scale: 1.75,
  cell: { width: 304, height: 260, originY: 212 },
  rest: { hand: [29, -26], tilt: 24, offHand: [-23, -21] },
  attack: CHOP,
  special: [
    { stretch: 0.94, lean: 4 },
    { stretch: 0.86, lean: 9, mood: 'fierce', offHand: [-28, -22] },
    { y: -9, stretch: 1.08, lean: -5, knee: 5, mood: 'fierce', hand: [30, -44], tilt: 12, offHand: [-29, -46] },
    { y: -17, stretch: 1.03, lean: -8, knee: 9, mood: 'fierce', hand: [29, -51], tilt: -4, offHand: [-28, -55] },
    { y: -10, stretch: 1.06, lean: 2, knee: 6, mood: 'fierce', hand: [31, -46], tilt: 30, offHand: [-30, -48] },
    {
      stretch: 0.8,
      lean: 10,
      lunge: 4,
      mood: 'fierce',
      hand: [29, -24],
      tilt: 88,
      offHand: [-27, -18],
      overlay: dust(0),
    },
    { stretch: 0.9, lean: 7, lunge: 4, mood: 'fierce', hand: [29, -23], tilt: 82, overlay: dust(0.5) },
    { stretch: 1.02, lean: 2, lunge: 2, tilt: 48, overlay: dust(1) },
  ],
};
