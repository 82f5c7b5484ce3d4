import { BONE, CREAM, darker, GOLD, INK, IRON, LEATHER, RED, STEEL, WHITE, WOOD, YELLOW } from '../draw/colour.ts';
import { cloud, oval } from '../draw/paths.ts';
import { at, flat, inked, inkWidth, line, outlinedLine, part, shaded, type Svg } from '../draw/svg.ts';
import { humanHead } from '../rigs/face.ts';
import { belt, tunic } from '../rigs/garments.ts';
import { THROW } from '../rigs/moves.ts';
import type { Mood } from '../rigs/pose.ts';
import { GUNMETAL } from './bombardier.ts';
import { BLADE, ERMINE, feather, furPauldron, gleam, greatCape, pauldron } from './gear.ts';
import type { BaseClass } from './ranks.ts';

export const PELT = '#a5683a';
export const RUST = '#c8502e';
export const WEATHERED = '#eab084';

export function hunterFace(mood: Mood): Svg {
  return (
    humanHead(mood, WEATHERED) +
    inkWidth(1.4, shaded('M-16-6h10l1 9 4 8-6 2Q-17 8-16-6Z', '#5a3828')) +
    flat('M0 12q7 2 13-1l-3 3q-5 2-10 0Z', '#5a3828')
  );
}

export function furCloak(colour: string): Svg {
  return (
    shaded('M-7-41Q-26-40-29-24l-3 3 2 2-3 11 6-2 2 6 5-4 4 4 22-4v-28Z', colour) +
    line('M-23-26l-2 5M-25-15l-1 4M-19-16l-1 5', darker(colour, 0.45), 1.3)
  );
}

export function throwingAxe(blade: string, isDouble: boolean): Svg {
  const bit = shaded('M-3-23h5q5-1 8-6q8 11 0 21q-3-6-8-7h-5Z', blade) + line('M10.5-25q3.5 7 0 13', WHITE, 1.5);
  return part(outlinedLine('M0 6V-25', WOOD, 3), isDouble ? at({ scale: -1 }, bit) : '', bit);
}

/** Held at its middle. */
export function huntingHorn(band: string): Svg {
  return part(
    inkWidth(
      1.6,
      shaded('M13-3Q4 9-7 4Q-16 0-19-11l12-3Q-5 1 12-5Z', BONE),
      at({ x: -13, y: -13, turn: -14 }, shaded(oval(0, 0, 8, 3.8), band)),
    ),
    at({ x: -13, y: -13, turn: -14 }, flat(oval(0, 0, 5, 1.6), INK)),
  );
}

export const houndmaster: BaseClass = ({ level, metal, pick, from }) => {
  const pelt = pick(PELT, PELT, '#6e4a3a', ERMINE);
  const axe = at({ scale: pick(1, 1.15, 1.1, 1.2) }, throwingAxe(pick(STEEL, BLADE, BLADE, GOLD), level > 2));
  return {
    head: (mood) =>
      [
        from(3, feather({ x: -7, y: -17, turn: -42, scale: pick(0, 0, 1.1, 1.3) }, pick(CREAM, CREAM, CREAM, GOLD))),
        from(2, feather({ x: -5, y: -18, turn: -12, scale: pick(0, 0.9, 1.1, 1.3) }, RED)),
        hunterFace(mood),
        // A hood in the shape of a hound's head.
        from(2, inkWidth(1.1, inked('M9-7l2 5 2-5ZM17-7l2 6 3-6Z', pick(WHITE, WHITE, WHITE, GOLD)))),
        shaded('M-18 2C-22-27 8-28 14-16l9 1q5 4 1 9Q6-5-8-6Z', pelt),
        flat(oval(24, -13, 3, 2.4) + oval(7, -15, 1.7, 2), INK),
        from(3, line('M-6-8.5q10 1 18 .5', pick(RUST, RUST, RUST, GOLD), 2.4)),
        shaded('M-6-20Q-20-23-24-8q-2 12 5 12Q-10 0-6-20Z', pick(darker(PELT, 0.4), darker(PELT, 0.4), GUNMETAL, PELT)),
      ].join(''),
    torso:
      tunic(pick(RUST, STEEL, STEEL, GOLD), pick(CREAM, RUST, RUST, RUST)) +
      belt() +
      shaded(cloud(-1, -32, 15, 4.5, 9), pick(CREAM, CREAM, CREAM, RUST)),
    back:
      from(3, greatCape(RUST, pick(CREAM, CREAM, CREAM, GOLD))) +
      (level < 3 ? furCloak(pelt) : at({ y: -12, scaleY: 0.7 }, furCloak(pelt))),
    pauldron: from(2, level < 4 ? furPauldron(CREAM) : pauldron(metal, RUST)),
    weapon: ({ phase }) => from(4, gleam(-26, YELLOW, phase)) + axe,
    shield:
      at({ y: 1, scale: pick(0.9, 0.9, 1, 1.1) }, huntingHorn(pick(IRON, GOLD, GOLD, GOLD))) +
      shaded(oval(0, 1, 4.3), WEATHERED),
    sleeve: RUST,
    glove: WEATHERED,
    legs: '#5a4a58',
    boots: pick(LEATHER, LEATHER, CREAM, GOLD),
    rest: { hand: [pick(24, 25, 28, 29), -21], tilt: pick(24, 26, 34, 34), offHand: [-17, -17] },
    attack: THROW,
    cell: { width: 176, height: 144, originY: 116 },
  };
};
