import { CREAM, GOLD, INK, IRON, LEATHER, SPARK, STEEL, WHITE } from '../draw/colour.ts';
import { oval, star } from '../draw/paths.ts';
import { at, flat, shaded, inked, inkWidth, line, part, outlinedLine } from '../draw/svg.ts';
import type { Biped } from '../rigs/biped.ts';
import { belt, cape, tunic } from '../rigs/garments.ts';
import { CHOP } from '../rigs/moves.ts';

const ROYAL = '#7a4bc4';

export const KITE_SHIELD = [
  shaded('M-12-14Q0-19 12-14Q14 7 0 17Q-14 7-12-14Z', GOLD),
  inkWidth(1, shaded('M-9-11.5Q0-15 9-11.5Q10 5 0 13Q-10 5-9-11.5Z', ROYAL)),
  inkWidth(1.2, shaded(star(0, -2, 4, 8.5, 3), STEEL)),
].join('');

const MACE = part(
  outlinedLine('M0 7V-22', LEATHER, 3.4),
  shaded(star(0, -27, 8, 13, 7), STEEL),
  inkWidth(1.4, shaded(oval(0, -27, 7), IRON)),
);

export const knight: Biped = {
  head: (mood) =>
    [
      shaded('M3-16Q2-33-13-31Q-27-28-27-9q4-4 6-8q1 4 0 7Q-12-22-3-15Z', ROYAL),
      shaded('M-15 10V-5C-15-23 17-23 17-5l2 8-3 9Q0 18-15 10Z', STEEL),
      inked('M-5-3.5q11 2 22.5 0l1 5Q10 4 9 4v7H5V4Q0 4-5 2Z', INK),
      mood === 'out'
        ? ''
        : flat(
            oval(2, 0.3, 2, mood === 'hurt' ? 0.6 : 1.7) + oval(12.5, 0.3, 1.8, 1.6),
            mood === 'fierce' ? GOLD : SPARK,
          ),
      line('M-13.5-7q15 2 29.5 0M7-7Q7-14 4-17', GOLD, 2.4),
      line('M-9-11q2-4 6-4.5', WHITE, 2),
      flat(oval(-1, 8, 0.9) + oval(-4, 7.5, 0.9) + oval(13, 8, 0.9) + oval(-10.5, 0, 1.6), INK),
    ].join(''),
  torso: [
    at({ scale: 1.12, scaleY: 1 }, tunic(STEEL, IRON), flat('M-2-34h11l2 23q-7 2-14 1Z', ROYAL), belt()),
    ...[1, -1].map((scale) =>
      at({ scale }, shaded('M14-39l10-7-3 11 8 1-8 5Z', CREAM), shaded('M7-31q2-10 11-8q6 3 4 12Z', IRON)),
    ),
  ].join(''),
  back: cape(ROYAL),
  weapon: () => MACE,
  shield: KITE_SHIELD,
  sleeve: IRON,
  glove: STEEL,
  legs: IRON,
  boots: STEEL,
  limbWidth: 6.5,
  scale: 1.05,
  rest: { hand: [21, -22], tilt: 28, offHand: [-10, -18] },
  attack: CHOP,
};
