import { BONE, CREAM, INK, IRON, RED, STEEL, WOOD } from '../draw/colour.ts';
import { sparkle } from '../draw/motifs.ts';
import { oval } from '../draw/paths.ts';
import { flat, shaded, inked, inkWidth, line, part, outlinedLine, type Svg } from '../draw/svg.ts';
import type { Biped, BipedPose } from '../rigs/biped.ts';
import { belt, cape } from '../rigs/garments.ts';
import { CHOP } from '../rigs/moves.ts';

const RAGS = '#4b4358';

const STOCK = part(shaded('M-3 12l6 2V-24h-5Z', WOOD), outlinedLine('M-15-11Q0-29 15-11', IRON, 2.8));

function crossbow({ charge = 1 }: BipedPose): Svg {
  const quarrel = outlinedLine('M0-3V-26', RED, 1.4, 1) + inkWidth(1.2, shaded('M-3-25l3-8 3 8Z', STEEL));
  return line(`M-15-11L0 ${-11 + charge * 9}L15-11`, CREAM, 1.2) + STOCK + (charge === 1 ? quarrel : '');
}

export const raider: Biped = {
  head: (mood) =>
    [
      shaded('M-14-7q-8-6-16-2l7 4-6 8q10 0 15-6Z', RED),
      shaded(`M-4 8h18v${mood === 'calm' ? 7 : 10}q-9 3-17-1Z`, BONE),
      shaded('M-15-2C-15-22 18-22 18-2q0 8-3 9v4H-4V8Q-15 8-15-2Z', BONE),
      line('M1 8v6M5.5 8.5v6M10 8v6', INK, 1.1),
      flat(`${oval(0, 0.5, 4.6, 4.4)}${oval(12, 0.5, 3.6, 4.2)}M6.5 3l2 4h-4Z`, INK),
      mood === 'out' || mood === 'hurt' ? '' : flat(oval(1, 1, 1.8) + oval(12.5, 1, 1.6), '#ff6a3d'),
      shaded('M-16-2C-19-25 20-25 19-5Q6-2 5-3Q-4-7-16-2Z', RED),
      flat(oval(-6, -12, 1.8) + oval(3, -15, 1.6) + oval(10, -9, 1.7), CREAM),
    ].join(''),
  torso: [
    inked('M-9-36h18l2 17h-22Z', RAGS),
    line('M2-33v13M-5-31q7 3 12 0M-5-27q7 3 13 0M-4-23q6 2 11 0', BONE, 2),
    shaded('M-12-19h24l2 9-6-2-4 3-5-3-5 3-7-2Z', RAGS),
    belt(),
  ].join(''),
  back: cape(RAGS),
  weapon: crossbow,
  sleeve: BONE,
  glove: BONE,
  legs: BONE,
  boots: RAGS,
  limbWidth: 3.6,
  rest: { hand: [17, -23], tilt: 72, offHand: [-13, -20] },
  attack: CHOP,
  special: [
    { hand: [17, -26], tilt: 78, offHand: [-4, -22] },
    { hand: [19, -30], tilt: 86, offHand: [7, -27], lunge: 2 },
    { hand: [20, -31], tilt: 87, offHand: [9, -29], lunge: 3, lean: 3, nod: 6, stretch: 0.96 },
    { hand: [20, -31], tilt: 86, offHand: [9, -29], lunge: 3, lean: 4, nod: 8, stretch: 0.95 },
    {
      hand: [16, -32],
      tilt: 82,
      offHand: [6, -29],
      lunge: 3,
      lean: -5,
      x: -2,
      charge: 0,
      mood: 'fierce',
      overlay: sparkle(46, -40, 11),
    },
    { hand: [16, -35], tilt: 62, offHand: [5, -29], lunge: 2, lean: -11, x: -4, charge: 0, mood: 'fierce' },
    { hand: [17, -27], tilt: 80, offHand: [9, -25], lunge: 1, lean: -2, x: -2, charge: 0.4 },
    { hand: [17, -23], tilt: 82, offHand: [2, -22], charge: 0.9 },
  ],
};
