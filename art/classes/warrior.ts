import {
  BLUE,
  BONE,
  CREAM,
  darker,
  GOLD,
  IRON,
  LEATHER,
  ORANGE,
  RED,
  SPARK,
  STEEL,
  WHITE,
  WOOD,
} from '../draw/colour.ts';
import { box, oval, star } from '../draw/paths.ts';
import { at, flat, inkWidth, line, outlinedLine, part, shaded, type Svg } from '../draw/svg.ts';
import { beard, humanHead } from '../rigs/face.ts';
import { belt, cape, tunic } from '../rigs/garments.ts';
import { CHOP } from '../rigs/moves.ts';
import { BLADE, ERMINE, furPauldron, gem, gleam, greatCape, pauldron, plume } from './gear.ts';
import type { BaseClass, Rank } from './ranks.ts';

export const GINGER = '#e8762c';

export const SWORD = part(
  outlinedLine('M0 6V-6', LEATHER, 3),
  shaded('M-4.5-7L-5-33L0-41L5-33L4.5-7Z', BLADE),
  flat('M0-39L4-32.5L3.5-8H0Z', IRON, 0.45),
  shaded(box(-9, -9, 18, 4.5, 2), GOLD),
  shaded(oval(0, 7.5, 2.6), GOLD),
);

function broadsword(blade: string, fuller: string): Svg {
  return part(
    outlinedLine('M0 6V-6', LEATHER, 3),
    shaded('M-5-7L-7-38L0-49L7-38L5-7Z', blade),
    line('M0-13V-37', fuller, 2.6),
    shaded('M-12-14q4 5 12 4q8 1 12-4q1 10-12 10q-13 0-12-10Z', GOLD),
    gem(0, -7, 2.6, RED),
    shaded(oval(0, 7.5, 2.6), GOLD),
  );
}

function roundShield({ level, metal, pick, from }: Rank): Svg {
  return at(
    { scale: pick(1, 1.05, 1.12, 1.18) },
    shaded(oval(0, 0, 11.5, 12.5), level > 1 ? metal : IRON),
    inkWidth(1, shaded(oval(0, 0, 8.5, 9.5), level > 1 ? BLUE : WOOD)),
    level > 1 ? '' : line('M-3.5-8v16M3.5-8v16', LEATHER, 1),
    from(3, flat(star(0.3, 0, pick(4, 4, 4, 8), 9, 4), CREAM)),
    inkWidth(1.4, shaded(oval(0.5, 0, 3.8), GOLD)),
  );
}

export const warrior: BaseClass = (rank) => {
  const { level, metal, pick, from } = rank;
  const horns = pick(1, 1.2, 1.3, 1.55);
  const sword = pick(SWORD, at({ scale: 1.12 }, SWORD), broadsword(BLADE, IRON), broadsword('#b8f0ff', WHITE));
  return {
    head: (mood) =>
      [
        from(3, plume({ x: 3, y: -19, turn: 24, scale: pick(1, 1, 0.85, 1) }, RED)),
        at({ x: 14, y: -9, scale: horns }, shaded('M-2-4q9-2 8-14q8 11-3 21Z', BONE)),
        humanHead(mood),
        beard(mood, GINGER),
        shaded('M-17-5C-18-27 18-27 18-5Z', metal),
        from(2, shaded('M-18-4h11l-1 10-6 4q-5-5-4-14Z', metal)),
        shaded('M-18-8q18-3 37-1v5q-19-2-37 2Z', pick(GOLD, GOLD, GOLD, BLUE)),
        line('M4-20q2 5 2 10', pick(IRON, IRON, GOLD, ORANGE), 2.5),
        line('M-6-17q2-2 5-2.5', WHITE, 2),
        from(3, gem(6, -8, 3.2, RED)),
        at({ x: -12, y: -11, scale: horns }, shaded('M1-5q-11-1-11-14q-9 15 7 22q5-2 4-8Z', BONE)),
      ].join(''),
    torso: tunic(pick(BLUE, STEEL, STEEL, GOLD), pick(CREAM, BLUE, BLUE, BLUE)) + belt(),
    back: level < 3 ? cape(darker(BLUE, 0.3)) : greatCape(pick(BLUE, BLUE, BLUE, RED), pick(CREAM, CREAM, CREAM, GOLD)),
    pauldron: from(2, at({ y: -3 }, level < 4 ? pauldron(STEEL) : furPauldron(ERMINE))),
    weapon: ({ phase }) => from(4, gleam(-32, SPARK, phase)) + sword,
    shield: roundShield(rank),
    sleeve: BLUE,
    legs: '#5a4a58',
    boots: pick(LEATHER, LEATHER, STEEL, GOLD),
    rest: { hand: [pick(19, 21, 23, 24), -24], tilt: 26, offHand: [-11, pick(-21, -19, -18, -17)] },
    attack: CHOP,
    cell: { width: 192, height: 152, originY: 124 },
  };
};
