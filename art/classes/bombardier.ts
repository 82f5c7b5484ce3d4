import { CREAM, GOLD, IRON, LEATHER, lighter, ORANGE, RED, STEEL, WHITE, WOOD, YELLOW } from '../draw/colour.ts';
import { wave } from '../draw/geometry.ts';
import { glow } from '../draw/motifs.ts';
import { box, oval, star } from '../draw/paths.ts';
import { at, flat, inkWidth, line, outlinedLine, part, shaded, type Svg } from '../draw/svg.ts';
import type { Biped } from '../rigs/biped.ts';
import { humanHead } from '../rigs/face.ts';
import { THROW } from '../rigs/moves.ts';
import type { Mood } from '../rigs/pose.ts';
import { gem, greatCape, pauldron, plume } from './gear.ts';
import type { BaseClass } from './ranks.ts';

export const MAROON = '#b03a56';
export const GUNMETAL = '#454358';
const WHISKERS = '#4a3436';

/** The short, broad build of the bombardier and its promotions. */
export const DWARF = {
  limbWidth: 7,
  neck: [2, -42],
  shoulder: [13, -27],
  legs: GUNMETAL,
} satisfies Partial<Biped>;

export function dwarfFace(mood: Mood, rings = ''): Svg {
  return [
    humanHead(mood, '#f5b48c'),
    shaded('M-16-3l7 1q1 8 7 8q8-3 20 0q4 10-1 17l-4 5-5-7-5 7-7-6Q-18 14-16-3Z', WHISKERS),
    mood === 'calm' ? '' : flat(oval(7, 14, 3.2, 2.6), '#e0606a'),
    inkWidth(
      1.2,
      shaded('M7 7Q-2 5-5 13q8 1 12-3q4 4 13 3Q16 5 7 7Z', lighter(WHISKERS, 0.22)),
      shaded(oval(7.5, 6, 3.8, 3), '#f08a70'),
    ),
    rings && inkWidth(1.2, shaded(box(-2, 21, 8, 4, 1) + box(10, 21, 8, 4, 1), rings)),
  ].join('');
}

export function dwarfCoat(colour: string, trim: string): Svg {
  return [
    shaded('M-13-32h26q9 11 5 22q-18 6-36 0q-4-11 5-22Z', colour),
    line('M-16-11.5q16 5 32 0', trim, 2),
    inkWidth(1.4, shaded('M-18-20q18 4 36 0v4.5q-18 4-36 0Z', LEATHER)),
  ].join('');
}

export function fuseSpark(x: number, y: number, phase = 0): Svg {
  const spark = part(flat(star(0, 0, 6, 6.5, 2.8), ORANGE), flat(star(0, 0, 6, 4, 1.8), YELLOW));
  return at({ x, y, turn: phase * 180, scale: 1 + wave(phase * 2) * 0.25 }, spark);
}

/** Centred on the origin. */
function bomb(colour: string, band = ''): Svg {
  return part(
    outlinedLine('M0-11q0-5 4-6', CREAM, 1.4, 1),
    inkWidth(1.5, shaded(box(-3, -13, 6, 5, 1), IRON)),
    shaded(oval(0, 0, 9.5), colour),
    band && line('M-8.5 1q8.5 5 17 0', band, 2.6),
    line('M-5.5-2q1-3 4-4', WHITE, 1.8),
  );
}

export const bombardier: BaseClass = ({ level, metal, pick, from }) => {
  const size = pick(1, 1.12, 1.24, 1.38);
  const rocket = (x: number, y: number, turn: number): Svg =>
    at({ x, y, turn }, part(inkWidth(1.6, shaded(box(-3.5, -16, 7, 24), CREAM), shaded('M-6-15L0-27L6-15Z', RED))));
  return {
    head: (mood) =>
      [
        dwarfFace(mood, from(2, GOLD)),
        from(3, plume({ x: 1, y: -21, turn: 20, scale: pick(1, 1, 0.75, 0.95) }, pick(RED, RED, RED, WHITE))),
        from(2, shaded('M-3-19l4-13 4 13Z', metal)),
        shaded('M-17-5C-18-27 18-27 18-5Z', pick(MAROON, STEEL, STEEL, GOLD)),
        shaded('M-20-8q20-3 41-1v5q-21-2-41 2Z', pick(IRON, MAROON, MAROON, MAROON)),
        line('M-8-15q2-3 6-4', WHITE, 2),
        from(3, gem(7, -13, 3.6, GUNMETAL)),
        shaded(oval(-13, 1, 5, 6), pick(LEATHER, IRON, IRON, GOLD)),
      ].join(''),
    torso: dwarfCoat(MAROON, pick(CREAM, CREAM, GOLD, GOLD)),
    back: [
      from(3, at({ y: 2 }, greatCape(MAROON, pick(CREAM, CREAM, CREAM, GOLD)))),
      from(4, rocket(-29, -46, -34)),
      from(3, rocket(-22, -48, -16)),
      level < 3 ? at({ x: -23, y: -43, turn: -24, scale: 0.8 }, bomb(GUNMETAL)) : '',
      at(
        { x: -22, y: -30, turn: -12 },
        shaded('M-10-10h20q3 11 0 21h-20q-3-10 0-21Z', WOOD),
        line('M-10-5h20M-10 6h20', pick(LEATHER, IRON, IRON, GOLD), 2.2),
      ),
    ].join(''),
    pauldron: from(2, at({ y: 1, scale: 0.9 }, pauldron(metal))),
    weapon: ({ phase }) =>
      at(
        { x: 2, y: -1 - 9 * size, scale: size },
        from(4, glow(0, 0, 19, ORANGE)),
        bomb(GUNMETAL, pick('', RED, GOLD, GOLD)),
        from(4, inkWidth(1, shaded(star(0, 3, 4, 5.5, 2.4), YELLOW))),
        fuseSpark(5, -18, phase),
      ),
    ...DWARF,
    sleeve: MAROON,
    boots: pick(LEATHER, LEATHER, STEEL, GOLD),
    rest: { hand: [pick(28, 29, 30, 31), -21], tilt: 10, offHand: [-19, -17] },
    attack: THROW,
    cell: { width: 168, height: 148, originY: 120 },
  };
};
