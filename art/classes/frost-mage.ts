import { GOLD, SPARK, STEEL, WHITE } from '../draw/colour.ts';
import { box, cloud, star } from '../draw/paths.ts';
import {
  at,
  flat,
  inkWidth,
  line,
  outlined,
  outlinedLine,
  part,
  shaded,
  type Placement,
  type Svg,
} from '../draw/svg.ts';
import { humanHead } from '../rigs/face.ts';
import { belt, cape, robe, spellLight } from '../rigs/garments.ts';
import { heldOut, HURL } from '../rigs/moves.ts';
import { feather, gleam, greatCape, pauldron } from './gear.ts';
import type { BaseClass } from './ranks.ts';

export const GLACIER = '#6cc4f2';
export const DEEP_ICE = '#2a68b0';
export const FROST = '#d6f5ff';
export const PALE = '#ffe2cc';

/** Stands on its root. */
export function crystal(placement: Placement): Svg {
  return at(
    placement,
    part(outlined('#1d4585', 1.5, shaded('M0 0L-6-9L0-26L6-9Z', FROST)), flat('M0-23L5-9L0-2Z', SPARK)),
  );
}

export const frostMage: BaseClass = ({ level, pick, from }) => {
  const cloth = pick(GLACIER, GLACIER, GLACIER, '#3f8fe6');
  const staff = part(
    outlinedLine('M0 20V-22', pick(DEEP_ICE, DEEP_ICE, STEEL, GOLD), 2.8),
    from(2, ...[-1, 1].map((side) => crystal({ y: -22, turn: side * 40, scale: pick(0, 0.62, 0.8, 0.9) }))),
    crystal({ y: -22, scale: pick(1, 1.1, 1.25, 1.45) }),
    inkWidth(1.4, shaded(box(-4.5, -24, 9, 5, 2), pick(STEEL, STEEL, STEEL, GOLD))),
  );
  return {
    head: (mood) =>
      [
        at(
          { y: -4, scale: pick(1, 1.05, 1.12, 1.2), scaleY: pick(1, 1.12, 1.22, 1.34) },
          shaded('M16-4C12-20 0-24-8-26q-9-3-18-1q7 4 7 12C-24 6-16 16 2 16Z', cloth),
          from(2, line('M-16-15Q-10-21-3-22', pick(WHITE, WHITE, WHITE, GOLD), 2.4)),
          inkWidth(1.5, shaded(cloud(-27, -26, 4, 4, 6), pick(WHITE, WHITE, WHITE, GOLD))),
        ),
        from(3, feather({ x: 8, y: -14, turn: 4, scale: pick(0, 0, 1, 1.25) }, WHITE)),
        shaded(cloud(2, 0, 18.5, 16.5, 13), WHITE),
        at({ x: 3, y: 2, scale: 0.85 }, humanHead(mood, PALE)),
        inkWidth(1.4, shaded('M-11 3Q-12-12 4-12q12 0 14 10L11-6 7-2 3-6-4-2Z', DEEP_ICE)),
        from(4, outlinedLine('M-14-6Q-9-17 4-16q10 0 14 8', GOLD, 4, 1.4)),
        from(2, inkWidth(1.2, shaded(star(6, -16, 4, pick(0, 6, 7, 9), 3.4), pick(SPARK, SPARK, DEEP_ICE, SPARK)))),
      ].join(''),
    torso:
      robe(cloth, pick(WHITE, WHITE, WHITE, GOLD)) +
      from(2, inkWidth(1.4, shaded(cloud(-0.5, -7, 17, 2.6, 12), WHITE))) +
      belt(DEEP_ICE),
    back:
      level < 3
        ? from(2, cape(DEEP_ICE))
        : greatCape(pick(DEEP_ICE, DEEP_ICE, DEEP_ICE, WHITE), pick(WHITE, WHITE, WHITE, GOLD)),
    pauldron:
      from(3, crystal({ x: -6, y: -1, turn: -56, scale: 0.75 })) +
      from(2, pauldron(pick(DEEP_ICE, DEEP_ICE, DEEP_ICE, GOLD), WHITE)),
    weapon: ({ charge, phase }) => from(4, gleam(-44, WHITE, phase)) + spellLight(-35, SPARK, charge) + staff,
    sleeve: cloth,
    glove: WHITE,
    legs: DEEP_ICE,
    boots: pick(DEEP_ICE, DEEP_ICE, DEEP_ICE, GOLD),
    rest: { hand: [pick(25, 26, 28, 29), -23], tilt: 10, offHand: [-16, -21] },
    attack: heldOut(HURL, pick(4, 5, 7, 8)),
    cell: { width: 208, height: 156, originY: 128 },
  };
};
