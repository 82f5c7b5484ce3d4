import { CREAM, GOLD, INK, IRON, LEATHER, RED, SPARK, STEEL, WHITE } from '../draw/colour.ts';
import { glow } from '../draw/motifs.ts';
import { oval, star } from '../draw/paths.ts';
import { at, flat, inked, inkWidth, line, outlinedLine, part, shaded, type Svg } from '../draw/svg.ts';
import { belt, cape, tunic } from '../rigs/garments.ts';
import { CHOP } from '../rigs/moves.ts';
import type { Mood } from '../rigs/pose.ts';
import { crown, gem, gleam, greatCape, plume } from './gear.ts';
import type { BaseClass } from './ranks.ts';

export const ROYAL = '#7a4bc4';

export const KITE_SHIELD = [
  shaded('M-12-14Q0-19 12-14Q14 7 0 17Q-14 7-12-14Z', GOLD),
  inkWidth(1, shaded('M-9-11.5Q0-15 9-11.5Q10 5 0 13Q-10 5-9-11.5Z', ROYAL)),
  inkWidth(1.2, shaded(star(0, -2, 4, 8.5, 3), STEEL)),
].join('');

/** The two lights in a closed visor. */
export function visorEyes(mood: Mood, colour: string): Svg {
  if (mood === 'out') return '';
  return flat(
    oval(2, 0.3, 2, mood === 'hurt' ? 0.6 : 1.7) + oval(12.5, 0.3, 1.8, 1.6),
    mood === 'fierce' ? GOLD : colour,
  );
}

export const knight: BaseClass = ({ level, metal, pick, from }) => {
  const mace = part(
    outlinedLine('M0 7V-22', LEATHER, 3.4),
    at(
      { y: pick(-27, -29, -31, -33), scale: pick(1, 1.12, 1.22, 1.34) },
      shaded(star(0, 0, 8, 13, 7), pick(STEEL, STEEL, GOLD, GOLD)),
      inkWidth(1.4, shaded(oval(0, 0, 7), pick(IRON, ROYAL, ROYAL, SPARK))),
    ),
  );
  return {
    head: (mood) =>
      [
        from(3, plume({ x: 2, y: -17, turn: 34, scale: pick(1, 1, 1.05, 1.25) }, WHITE)),
        plume({ y: -16, scale: pick(1, 1.15, 1.2, 1.35) }, ROYAL),
        shaded('M-15 10V-5C-15-23 17-23 17-5l2 8-3 9Q0 18-15 10Z', metal),
        from(2, inkWidth(1.5, shaded('M-8-6H17l5 9-5 10Q4 16-6 11Z', pick(IRON, IRON, GOLD, ROYAL)))),
        inked('M-5-3.5q11 2 22.5 0l1 5Q10 4 9 4v7H5V4Q0 4-5 2Z', INK),
        visorEyes(mood, SPARK),
        line('M-13.5-7q15 2 29.5 0M7-7Q7-14 4-17', GOLD, 2.4),
        line('M-9-11q2-4 6-4.5', WHITE, 2),
        flat(oval(-1, 8, 0.9) + oval(-4, 7.5, 0.9) + oval(13, 8, 0.9) + oval(-10.5, 0, 1.6), INK),
        from(4, crown({ x: 1, y: -10, scale: 1.1 }, RED)),
      ].join(''),
    torso: [
      at({ scale: 1.12, scaleY: 1 }, tunic(metal, IRON), flat('M-2-34h11l2 23q-7 2-14 1Z', ROYAL), belt()),
      ...[1, -1].map((side) =>
        at(
          { x: 7 * side, y: -31, scale: side * pick(1, 1.2, 1.3, 1.4) },
          shaded('M7-8l10-7-3 11 8 1-8 5Z', CREAM),
          shaded('M0 0q2-10 11-8q6 3 4 12Z', pick(IRON, ROYAL, ROYAL, GOLD)),
        ),
      ),
    ].join(''),
    back: level < 3 ? cape(ROYAL) : greatCape(ROYAL, pick(CREAM, CREAM, CREAM, GOLD)),
    weapon: ({ phase }) => from(4, gleam(-33, SPARK, phase), glow(0, -33, 26, SPARK)) + mace,
    shield: at(
      { y: pick(0, -1, -1, -2), scale: pick(1, 1.06, 1.12, 1.16) },
      KITE_SHIELD,
      from(3, gem(0, -2, 2.8, RED)),
    ),
    sleeve: IRON,
    glove: metal,
    legs: IRON,
    boots: metal,
    limbWidth: 6.5,
    scale: pick(1.05, 1.04, 1.03, 1.02),
    rest: { hand: [pick(21, 22, 23, 24), -22], tilt: 28, offHand: [-10, -18] },
    attack: CHOP,
    cell: { width: 216, height: 160, originY: 132 },
  };
};
