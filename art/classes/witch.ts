import { CREAM, GOLD, LIFE, WHITE, WOOD } from '../draw/colour.ts';
import { cloud, oval, star } from '../draw/paths.ts';
import { at, flat, inkWidth, line, outlinedLine, part, shaded, type Svg } from '../draw/svg.ts';
import { humanHead } from '../rigs/face.ts';
import { cape, robe, spellLight } from '../rigs/garments.ts';
import { heldOut, INVOKE } from '../rigs/moves.ts';
import type { Mood } from '../rigs/pose.ts';
import { feather, gleam, greatCape, pauldron, wing } from './gear.ts';
import type { BaseClass } from './ranks.ts';

const CLOTH = '#f6f1ff';
const MINT = '#3fc9a0';
const EMERALD = '#14987a';
export const PINK = '#f0769c';

export const CRESCENT = 'M-3-10A10.5 10.5 0 1 0 10 3A8 8 0 1 1-3-10Z';

export function witchFace(mood: Mood): Svg {
  return [
    shaded('M-16-8Q-25 6-21 16q2 5 8 4q5 0 8-5l20-1q7-2 3-22Z', PINK),
    humanHead(mood),
    shaded('M-17-8h35v7Q12-2 9-5Q3-1-6-2q-1 9-7 12q-6-6-4-18Z', PINK),
  ].join('');
}

function blossom(x: number, y: number, colour: string): Svg {
  return at({ x, y }, part(inkWidth(1.2, shaded(cloud(0, 0, 3.8, 3.8, 5), colour)), flat(oval(0, 0, 1.7), GOLD)));
}

export const witch: BaseClass = ({ level, pick, from }) => {
  const [hat, band] = level < 4 ? [pick(CLOTH, CLOTH, MINT, MINT), pick(MINT, MINT, CLOTH, MINT)] : [EMERALD, GOLD];
  const top = pick(-31, -33, -37, -41);
  const staff = part(
    outlinedLine(`M0 20V${top + 9}`, pick(WOOD, WOOD, CREAM, GOLD), 2.8),
    from(3, ...[1, -1].map((side) => wing({ x: -2 * side, y: top + 17, turn: -24 * side, scale: 0.42 * side }, WHITE))),
    at(
      { y: top, scale: pick(1, 1.15, 1.2, 1.3) },
      shaded(CRESCENT, GOLD),
      inkWidth(1.3, shaded(oval(2.5, -3, pick(3.8, 4.2, 4.6, 5.4)), LIFE)),
    ),
  );
  return {
    head: (mood) =>
      [
        witchFace(mood),
        shaded('M-27-4q4-7 15-8h24q11-1 15 3Q6-1-27-4Z', pick(CLOTH, MINT, MINT, GOLD)),
        at(
          { y: -10, scaleY: pick(1, 1.08, 1.16, 1.28) },
          shaded('M-14-1q3-10 1-16q-5-1-10 4q0-15 14-14Q7-24 14-2Q0 3-14-1Z', hat),
          inkWidth(1.2, shaded(oval(-23, -11, 2.8), GOLD)),
        ),
        line('M-12-13q12 3 24-1', band, 4),
        from(3, feather({ x: 7, y: -14, turn: 14, scale: pick(1, 1, 0.95, 1.15) }, pick(PINK, PINK, PINK, WHITE))),
        from(2, blossom(-13, -12, PINK), blossom(-5, -11, WHITE)),
        inkWidth(1.2, shaded(star(5, -13, 5, pick(5.5, 5.5, 6.5, 8), pick(2.8, 2.8, 3.2, 4)), GOLD)),
      ].join(''),
    torso:
      robe(pick(CLOTH, CLOTH, CLOTH, EMERALD), pick(MINT, MINT, MINT, GOLD)) +
      from(2, inkWidth(1.3, shaded('M-1-28h9l4 23q-8 2-16 1Z', pick(MINT, MINT, MINT, CLOTH)))) +
      shaded('M-11-36h22l3 8q-6 4-10-1q-8 6-18 1Z', pick(MINT, MINT, MINT, GOLD)),
    back:
      level < 3 ? from(2, cape(MINT)) : greatCape(pick(MINT, MINT, EMERALD, CLOTH), pick(CREAM, CREAM, CREAM, GOLD)),
    pauldron: from(3, pauldron(pick(MINT, MINT, MINT, GOLD))),
    weapon: ({ charge, phase }) => from(4, gleam(top - 2, LIFE, phase)) + staff + spellLight(top - 3, LIFE, charge),
    sleeve: CLOTH,
    legs: CREAM,
    limbWidth: 5,
    rest: { hand: [pick(23, 25, 30, 31), -23], tilt: 9, offHand: [-15, -21] },
    attack: heldOut(INVOKE, pick(0, 1, 6, 7)),
    cell: { width: 176, height: 164, originY: 136 },
  };
};
