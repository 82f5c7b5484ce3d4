import { CREAM, GOLD, IRON, LEATHER, RED, STEEL, WHITE, WOOD } from '../draw/colour.ts';
import { wave } from '../draw/geometry.ts';
import { box, oval } from '../draw/paths.ts';
import { at, flat, inkWidth, line, outlinedLine, part, shaded, type Svg } from '../draw/svg.ts';
import { humanHead } from '../rigs/face.ts';
import { belt, tunic } from '../rigs/garments.ts';
import { THRUST } from '../rigs/moves.ts';
import type { Mood } from '../rigs/pose.ts';
import { BLADE, gem, gleam, greatCape, pauldron, plume } from './gear.ts';
import type { BaseClass, Rank } from './ranks.ts';

export const TABARD = '#f5b62e';
export const TEAL = '#1fa3a0';
export const TAN = '#d99a66';

const PENNANT = part(inkWidth(1.6, shaded('M0 0q8-2 19 1l-6 4 5 5q-9-2-18 1Z', TEAL)));

export function lancerFace(mood: Mood): Svg {
  return humanHead(mood, TAN) + shaded('M-17-6h12q0 7-5 8l-1 7q-8-2-6-15Z', '#47302c');
}

function lance({ level, pick, from }: Rank): Svg {
  const blade = level < 4 ? BLADE : '#c4fff2';
  return part(
    outlinedLine('M0 20V-48', pick(WOOD, WOOD, LEATHER, GOLD), 2.8),
    from(3, shaded('M0-46Q-13-47-12-63q4 8 12 8t12-8Q13-47 0-46Z', level < 4 ? BLADE : GOLD)),
    at(
      { y: -47, scale: pick(1, 1.2, 1.3, 1.45) },
      shaded('M0-19q7 11 4 16l-4 3-4-3q-3-5 4-16Z', blade),
      line('M0-13v10', IRON, 1),
    ),
    from(2, inkWidth(1.5, shaded(box(-6, -49, 12, 4, 2), GOLD))),
  );
}

export const lancer: BaseClass = (rank) => {
  const { metal, pick, from } = rank;
  return {
    head: (mood) =>
      [
        lancerFace(mood),
        from(3, plume({ x: 1, y: -21, turn: 36, scale: pick(1, 1, 0.85, 1.05) }, pick(CREAM, CREAM, CREAM, WHITE))),
        rank.level < 2
          ? shaded('M-2-22Q-6-35-21-31q4 2 3 4-4 0-6 4 10-2 18 5Z', TEAL)
          : plume({ x: -3, y: -20, turn: 4, scale: pick(1, 0.9, 1, 1.15) }, TEAL),
        shaded('M-24-5q3-5 10-6C-13-28 14-28 15-12q8 1 11 5Q0-1-24-5Z', metal),
        line('M-13-11q14 2 27-1', TEAL, 3),
        line('M-7-17q2-3 6-3.5', WHITE, 2),
        from(3, gem(6, -12, 3.4, pick(GOLD, GOLD, GOLD, RED))),
      ].join(''),
    torso: [
      tunic(TABARD, CREAM),
      flat('M3-35h6q3.5 10 4.5 23l-10.5 2Z', TEAL),
      from(2, shaded('M-10-36h20l3 15q-13 4-26 0Z', metal)),
      belt(),
      inkWidth(1.5, shaded(oval(-8, -13, 4.5, 5), LEATHER), shaded(oval(-8, -13, 1.8), GOLD)),
    ].join(''),
    back: from(3, greatCape(TEAL, pick(CREAM, CREAM, CREAM, GOLD))),
    pauldron: from(2, pauldron(metal, TEAL)),
    weapon: ({ phase = 0 }) =>
      from(4, gleam(-60, '#7dffe0', phase)) +
      at({ y: pick(-45, -43, -43, -43), turn: wave(phase) * 7, scale: pick(1, 1.1, 1.2, 1.3) }, PENNANT) +
      lance(rank),
    sleeve: TEAL,
    glove: TAN,
    legs: CREAM,
    boots: pick(LEATHER, LEATHER, STEEL, GOLD),
    rest: { hand: [pick(20, 21, 22, 23), -23], tilt: 10, offHand: [-15, -21] },
    attack: THRUST,
    cell: { width: 264, height: 164, originY: 136 },
  };
};
