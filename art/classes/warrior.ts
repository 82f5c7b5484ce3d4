import { BLUE, BONE, CREAM, darker, GOLD, IRON, LEATHER, STEEL, WHITE, WOOD } from '../draw/colour.ts';
import { box, oval } from '../draw/paths.ts';
import { at, flat, shaded, inkWidth, line, part, outlinedLine } from '../draw/svg.ts';
import type { Biped } from '../rigs/biped.ts';
import { humanHead, mouth } from '../rigs/face.ts';
import { belt, cape, tunic } from '../rigs/garments.ts';
import { CHOP } from '../rigs/moves.ts';

const BEARD = '#e8762c';

export const SWORD = part(
  outlinedLine('M0 6V-6', LEATHER, 3),
  shaded('M-4.5-7L-5-33L0-41L5-33L4.5-7Z', '#e2ecf5'),
  flat('M0-39L4-32.5L3.5-8H0Z', IRON, 0.45),
  shaded(box(-9, -9, 18, 4.5, 2), GOLD),
  shaded(oval(0, 7.5, 2.6), GOLD),
);

export const warrior: Biped = {
  head: (mood) =>
    [
      shaded('M12-13q9-2 8-14q8 11-3 21Z', BONE),
      humanHead(mood),
      shaded('M-16-2l7 1q1 8 7 8q8-3 19 0q3 9-4 13l-2-1-4 5-4-3-4 1Q-17 15-16-2Z', BEARD),
      at({ x: 7, y: 10.5 }, mouth(mood)),
      shaded('M-17-5C-18-27 18-27 18-5Z', STEEL),
      shaded('M-18-8q18-3 37-1v5q-19-2-37 2Z', GOLD),
      line('M4-20q2 5 2 10', IRON, 2.5),
      line('M-6-17q2-2 5-2.5', WHITE, 2),
      shaded('M-11-16q-11-1-11-14q-9 15 7 22q5-2 4-8Z', BONE),
    ].join(''),
  torso: tunic(BLUE, CREAM) + belt(),
  back: cape(darker(BLUE, 0.3)),
  weapon: () => SWORD,
  shield: [
    shaded(oval(0, 0, 11.5, 12.5), IRON),
    inkWidth(1, shaded(oval(0, 0, 8.5, 9.5), WOOD)),
    line('M-3.5-8v16M3.5-8v16', LEATHER, 1),
    inkWidth(1.4, shaded(oval(0.5, 0, 3.8), GOLD)),
  ].join(''),
  sleeve: BLUE,
  legs: '#5a4a58',
  rest: { hand: [19, -24], tilt: 26, offHand: [-11, -21] },
  attack: CHOP,
};
