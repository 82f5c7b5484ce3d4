import { BONE, CREAM, darker, GOLD, LEATHER, RED, WOOD, YELLOW } from '../draw/colour.ts';
import { wave } from '../draw/geometry.ts';
import { oval } from '../draw/paths.ts';
import { cycle } from '../draw/sheet.ts';
import { at, inked, inkWidth, line, outlinedLine, part, shaded } from '../draw/svg.ts';
import type { BipedPose } from '../rigs/biped.ts';
import { wickedEyes } from '../rigs/face.ts';
import { tunic } from '../rigs/garments.ts';
import type { Monster } from '../rigs/monster.ts';
import { CHOP } from '../rigs/moves.ts';

const HIDE = '#a58fc0';

const MALLET = part(outlinedLine('M0 4V-15', WOOD, 2.2, 1.5), inkWidth(1.6, shaded(oval(0, -18, 4.6), CREAM)));
const BOOM = part(
  outlinedLine('M-22-14Q-30 0-22 14M22-14Q30 0 22 14M-29-19Q-40 0-29 19M29-19Q40 0 29 19', YELLOW, 2, 1),
);
const PENNANT = [
  outlinedLine('M-12-26L-22-82', WOOD, 2.2, 1.5),
  shaded('M-22-81L-50-77l9 10-6 12 28-4Z', YELLOW),
  line('M-38-74l5 5-4 7M-30-76l5 6-4 7', RED, 2.6),
].join('');

/** One mallet is up while the other is on the drum. `beat` runs from -1 to 1. */
function drumming(beat: number): BipedPose {
  return { hand: [33, -43 - beat * 5], tilt: -55 + beat * 65, offHand: [-14 + beat * 6, -32], offTilt: beat * 70 - 5 };
}

export const drummer: Monster = {
  head: (mood) =>
    [
      shaded('M-14-2C-14-19 16-19 16-2q4 6 1 11Q2 19-11 11Z', HIDE),
      shaded('M-11-2l-13-5q1 12 12 13', HIDE),
      shaded('M-15-5C-16-24 16-25 16-7Q0-10-15-5Z', RED),
      outlinedLine('M-15-6Q0-11 16-8', GOLD, 2.4, 1.3),
      inkWidth(1.4, shaded('M-3-19l3-9 4 9Z', GOLD)),
      at({ x: 5, y: -1, scale: 0.92 }, wickedEyes(mood, CREAM)),
      inkWidth(1.3, inked(`M-3 7h17q-8 ${mood === 'calm' ? 5 : 13}-17 0Z`, '#5a1f28')),
      inkWidth(1, shaded('M-3 10q-2-4 0-7l3 6ZM12 9l3-6q2 4 0 7Z', BONE)),
    ].join(''),
  torso: [
    at({ x: -3 }, tunic(LEATHER, GOLD)),
    shaded('M-4-28Q-7-16-1-7q15 6 30 0q6-9 3-21Z', RED),
    line('M-3-24l5 17 6-15 6 17 6-17 6 15 5-17', CREAM, 1.7),
    outlinedLine('M-1-7q15 6 30 0', GOLD, 2.2, 1.3),
    shaded(oval(14, -28, 19, 6.5), GOLD),
    inkWidth(1, inked(oval(14, -28.5, 15.5, 4.2), CREAM)),
  ].join(''),
  back: PENNANT,
  weapon: () => MALLET,
  offWeapon: () => at({ turn: 15 }, MALLET),
  sleeve: HIDE,
  glove: HIDE,
  legs: darker(HIDE, 0.15),
  neck: [-3, -49],
  shoulder: [11, -32],
  cell: { width: 176, height: 152, originY: 116 },
  rest: { hand: [31, -42], tilt: 14, offHand: [-21, -22] },
  attack: CHOP,
  walk: cycle((phase) => ({
    ...drumming(wave(phase)),
    phase,
    step: phase,
    y: -1.5 - wave(phase * 2 + 0.25) * 1.5,
    nod: wave(phase * 2) * 4,
  })),
  special: cycle((phase) => {
    const beat = wave(phase * 2 + 0.25);
    const age = (phase * 2) % 1;
    return {
      ...drumming(beat),
      mood: 'fierce',
      stretch: 1.03 - Math.abs(beat) * 0.08,
      nod: -8,
      overlay: at({ x: 8, y: -28, scale: 1.1 + age * 0.6, opacity: 1 - age * 0.7 }, BOOM),
    };
  }),
};
