import { CREAM, darker, GOLD, LEATHER, ORANGE, RED, SPARK, WHITE, YELLOW } from '../draw/colour.ts';
import { flame, glow } from '../draw/motifs.ts';
import { oval } from '../draw/paths.ts';
import { at, flat, inkWidth, line, outlinedLine, part, shaded } from '../draw/svg.ts';
import { humanHead } from '../rigs/face.ts';
import { belt, cape, robe, spellLight } from '../rigs/garments.ts';
import { heldOut, HURL } from '../rigs/moves.ts';
import { gem, gleam, greatCape, pauldron } from './gear.ts';
import type { BaseClass } from './ranks.ts';

export const CHAR = '#5b3a34';

export const fireMage: BaseClass = ({ level, pick, from }) => {
  const staff = part(
    outlinedLine('M0 20V-20', pick(CHAR, CHAR, CHAR, GOLD), 3),
    from(3, shaded('M0-16Q-17-18-12-39q1 13 12 13t12-13Q17-18 0-16Z', GOLD)),
    shaded('M-8-26q8 3 16 0q-1 8-8 8t-8-8Z', GOLD),
    from(2, gem(0, -15, 3.4, RED)),
  );
  return {
    head: (mood) =>
      [
        from(3, shaded('M-6 16L-27 11l3-6-9-7 7-2-3-13 17 12Z', pick(RED, RED, darker(RED), GOLD))),
        shaded('M-8 16L-24 9-25-4-12 4Z', pick(GOLD, GOLD, GOLD, RED)),
        from(4, glow(0, -24, 28, YELLOW)),
        humanHead(mood),
        at(
          { y: -6, scaleY: pick(1, 1.1, 1.2, 1.35) },
          at(
            { y: 6 },
            shaded(
              'M-14 7Q-25-4-24-19q3 4 6 4Q-20-26-13-32q0 7 5 8Q-7-33 2-38q-1 9 6 13q3-2 3-6Q23-19 18-4Q12-9 7-6Q0-10-8-5q-1 8-6 12Z',
              pick(ORANGE, ORANGE, '#ff6420', '#ffc02e'),
            ),
            flat(
              'M-13-8Q-17-14-14-21q3 4 8 3Q-5-24-1-28q1 8 8 10l4-3q5 6 3 12Q0-14-13-8Z',
              pick(YELLOW, YELLOW, YELLOW, WHITE),
            ),
          ),
        ),
        level < 2
          ? line('M-9-6q13-4 26 0', darker(RED), 3)
          : inkWidth(1.5, shaded('M-12-4l-1-8 7 3 5-1 7-8 6 8 7-3-1 9q-15-4-30 0Z', pick(GOLD, GOLD, GOLD, RED))),
        inkWidth(1.2, shaded(oval(6, pick(-7.5, -9.5, -9.5, -9.5), 2.8), pick(CREAM, RED, RED, SPARK))),
      ].join(''),
    torso: robe(RED, GOLD) + from(3, flat('M-15-8l3-8 4 5 4-7 4 7 4-6 4 6 4-5 3 8q-15 5-30 0Z', GOLD)) + belt(CHAR),
    back:
      level < 3
        ? cape(darker(RED, 0.4))
        : greatCape(pick(RED, RED, darker(RED, 0.4), GOLD), pick(GOLD, GOLD, ORANGE, RED)),
    pauldron: from(2, pauldron(pick(CHAR, CHAR, CHAR, GOLD), pick(GOLD, GOLD, GOLD, RED))),
    weapon: ({ charge = 0, phase }) =>
      from(4, gleam(-40, YELLOW, phase)) +
      spellLight(-32, ORANGE, charge * 0.4) +
      flame(0, -23, pick(19, 23, 26, 32) + charge * pick(14, 14, 13, 10), phase) +
      staff,
    sleeve: RED,
    legs: CHAR,
    boots: pick(LEATHER, LEATHER, LEATHER, GOLD),
    rest: { hand: [pick(23, 25, 29, 30), -23], tilt: 10, offHand: [-16, -21] },
    attack: heldOut(HURL, pick(0, 2, 6, 7)),
    cell: { width: 208, height: 156, originY: 128 },
  };
};
