import { BONE, CREAM, darker, GOLD, LEATHER, LIFE, RED, STEEL, WHITE, WOOD, YELLOW } from '../draw/colour.ts';
import { box } from '../draw/paths.ts';
import { at, inkWidth, line, outlinedLine, part, shaded, type Svg } from '../draw/svg.ts';
import type { BipedPose } from '../rigs/biped.ts';
import { humanHead } from '../rigs/face.ts';
import { belt, cape, tunic } from '../rigs/garments.ts';
import { heldOut } from '../rigs/moves.ts';
import { crown, ERMINE, feather, gleam, greatCape, pauldron } from './gear.ts';
import type { BaseClass } from './ranks.ts';

export const FOREST = '#2f8f4e';
export const BLOND = '#ffd75e';

/** Points right, with its nock at the origin. */
export const ARROW = part(
  outlinedLine('M0 0h28', '#e7c184', 1.6, 1.2),
  inkWidth(1.2, shaded('M26-3.5L35 0L26 3.5Z', STEEL), shaded('M-2-4h6l4 4-4 4h-6l3-4Z', RED)),
);

/** `reach` is from the grip to each tip. */
export function bow({ charge = 0 }: BipedPose, colour: string, reach: number, tip = ''): Svg {
  const [tipX, tipY] = [-7 - charge * 3, reach - charge * 2];
  const nock = tipX - charge * 14;
  return [
    line(`M${tipX} ${-tipY}L${nock} 0L${tipX} ${tipY}`, CREAM, 1.3),
    outlinedLine(`M${tipX} ${-tipY}Q5 ${9 - reach} 1 0Q5 ${reach - 9} ${tipX} ${tipY}`, colour, 3),
    tip && [1, -1].map((side) => at({ x: tipX, y: -tipY * side, scaleY: side }, tip)).join(''),
    charge > 0 ? at({ x: nock }, ARROW) : '',
  ].join('');
}

const QUIVER = at(
  { x: -16, y: -28, turn: -38 },
  inkWidth(1.4, shaded('M-5-10l-1-9 4 2 2-4 2 4 4-2-1 9Z', CREAM)),
  shaded(box(-5, -11, 10, 24, 3), LEATHER),
);

export const SHOOT: BipedPose[] = [
  { hand: [22, -28], tilt: 4, offHand: [-17, -36] },
  { hand: [25, -30], tilt: -4, charge: 0.1, offHand: [12, -29], lunge: 1 },
  { hand: [27, -31], tilt: -8, charge: 0.65, offHand: [8, -28], lean: -4, lunge: 2, mood: 'fierce' },
  { hand: [28, -32], tilt: -10, charge: 1, offHand: [3, -27], lean: -8, lunge: 3, stretch: 0.97, mood: 'fierce' },
  { hand: [30, -32], tilt: -8, offHand: [-14, -30], lean: -2, lunge: 3, stretch: 1.03, mood: 'fierce' },
  { hand: [28, -31], tilt: 4, offHand: [-20, -30], lean: 3, lunge: 2, mood: 'fierce' },
  { hand: [25, -28], tilt: 12, offHand: [-18, -25], lean: 2, lunge: 1 },
  { hand: [22, -26], tilt: 13 },
];

export const archer: BaseClass = ({ level, metal, pick, from }) => {
  const tip = from(
    2,
    part(inkWidth(1.5, shaded(level < 3 ? 'M-2 1l4-7 4 8-3 3Z' : 'M-2 2Q-5-6 8-10Q3-4 6 3l-3 2Z', metal))),
  );
  return {
    head: (mood) =>
      [
        shaded('M18-6C16-26-8-26-17-17q-5 3-12 2q3 7 9 9C-23 12-8 18 4 17Z', FOREST),
        at({ x: 1.5, y: 1, scale: 0.94 }, humanHead(mood)),
        shaded('M-13 8Q-17-14 3-14q14 0 15 11Q11-4 8-8Q2-2-6-2q0 7-7 10Z', BLOND),
        shaded('M20-5C18-27-18-26-18 0q0 9 7 14Q-15-10 3-12q11-1 17 7Z', FOREST),
        from(3, line('M-14 6Q-14-13 3-14q9-1 14 5', pick(CREAM, CREAM, CREAM, GOLD), 2.4)),
        from(4, crown({ x: 4, y: -16, turn: 6, scale: 0.85 }, LIFE)),
        from(3, feather({ x: -9, y: -14, turn: -64, scale: pick(1, 1, 1.15, 1.35) }, pick(RED, RED, RED, GOLD))),
        from(2, feather({ x: -9, y: -14, turn: pick(0, 4, -6, -14), scale: pick(1, 1, 1.15, 1.35) }, WHITE)),
        at(
          { x: -9, y: -14, turn: pick(0, 0, -8, -12), scale: pick(1, 1.1, 1.35, 1.55) },
          inkWidth(1.5, shaded('M0 0Q-11-6-9-19Q2-13 0 0Z', RED)),
        ),
      ].join(''),
    torso:
      tunic(pick('#9a6a3a', STEEL, STEEL, GOLD), FOREST) + belt() + shaded('M-12-36h24l2 7-9 3-3-2-6 3-10-4Z', FOREST),
    back:
      (level < 3
        ? cape(darker(FOREST, 0.2))
        : greatCape(pick(FOREST, FOREST, darker(FOREST, 0.2), ERMINE), pick(CREAM, CREAM, CREAM, GOLD))) + QUIVER,
    pauldron: from(2, pauldron(metal)),
    weapon: (pose) =>
      from(4, gleam(-18, YELLOW, pose.phase)) + bow(pose, pick(WOOD, WOOD, BONE, GOLD), pick(24, 24, 25, 26), tip),
    sleeve: CREAM,
    legs: darker(FOREST, 0.3),
    boots: pick(LEATHER, LEATHER, STEEL, GOLD),
    limbWidth: 5,
    rest: { hand: [pick(21, 24, 27, 28), pick(-25, -27, -30, -31)], tilt: pick(12, 12, 8, 8), offHand: [-14, -21] },
    attack: heldOut(SHOOT, pick(0, 1, 3, 4)),
    cell: { width: 176, height: 140, originY: 112 },
  };
};
