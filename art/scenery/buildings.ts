import { CREAM, darker, GOLD, IRON, LEATHER, lighter, ORANGE, RED, WOOD, YELLOW } from '../draw/colour.ts';
import { times } from '../draw/geometry.ts';
import { flame, glow, groundShadow } from '../draw/motifs.ts';
import { box, oval } from '../draw/paths.ts';
import { at, flat, shaded, inked, inkWidth, line, part, outlinedLine, type Svg } from '../draw/svg.ts';
import { soft } from './plants.ts';
import { pebbles } from './stones.ts';

const PLASTER = '#f3e2ba';
const STRAW = '#ecc052';

export function arch(x: number, y: number, width: number, height: number): string {
  return `M${x - width / 2} ${y}v${width / 2 - height}a${width / 2} ${width / 2} 0 0 1 ${width} 0V${y}Z`;
}

function casement(x: number, y: number): Svg {
  return inked(box(x - 6, y - 6, 12, 12, 2), YELLOW) + line(`M${x} ${y - 6}v12M${x - 6} ${y}h12`, LEATHER, 1.4);
}

export function cottage(roof: string): Svg {
  return soft(
    LEATHER,
    groundShadow(66, 18),
    shaded(box(-44, -48, 88, 50, 3), PLASTER),
    line('M-40-44V0M40-44V0M-6-44V0M-40-6h80', LEATHER, 3.5),
    shaded(arch(-23, 2, 20, 32), WOOD),
    casement(17, -22),
    shaded(box(18, -102, 15, 26, 2), '#a89f9a'),
    shaded('M-55-38Q-44-60-38-88q38-5 76 0Q44-60 55-38Q0-30-55-38Z', roof),
    line(
      'M-44-54q44 6 88 0M-38-71q38 4 76 0M-20-51v12M8-50v13M32-52v12M-6-68v14M20-68v14M-28-69v13',
      darker(roof, 0.3),
      1.5,
    ),
  );
}

export function windmill(phase: number): Svg {
  const sail = part(
    shaded(box(2, -62, 17, 46, 1), CREAM),
    line('M2-50h17M2-39h17M2-28h17', WOOD, 1.2),
    outlinedLine('M0 0v-64', WOOD, 2.6, 1.5),
  );
  const tower = part(
    groundShadow(56, 18),
    shaded('M-36 0l12-88h48L36 0Q0 10-36 0Z', PLASTER),
    shaded('M-36 0l3-20q33 8 66 0l3 20Q0 10-36 0Z', '#a89f9a'),
    shaded(arch(0, 5, 20, 34), WOOD),
    casement(0, -50),
    shaded('M-31-84Q-22-114 0-124Q22-114 31-84Q0-76-31-84Z', '#c9553c'),
  );
  return soft(
    LEATHER,
    tower,
    ...times(4, (index) => at({ y: -94, turn: (index + phase) * 90 }, sail)),
    shaded(oval(0, -94, 6), GOLD),
  );
}

export function wheatField(): Svg {
  const ear = part(line('M0 0v-12', darker(STRAW, 0.25), 1.5), shaded(oval(0, -16, 3.2, 6.5), STRAW));
  const ears = times(56, (index) =>
    at(
      {
        x: -65 + (index % 14) * 10 + (Math.floor(index / 14) % 2) * 3,
        y: -46 + Math.floor(index / 14) * 14,
        turn: ((index * 7) % 5) * 4 - 6,
      },
      ear,
    ),
  );
  return soft(LEATHER, shaded(box(-76, -58, 152, 62, 14), '#a97a44'), inkWidth(0.8, ...ears));
}

export function haystack(): Svg {
  return soft(
    STRAW,
    groundShadow(34),
    shaded('M-27 0Q-28-36 0-44Q28-36 27 0l-7-2-5 5-8-3-7 4-7-4-8 3-4-5Z', STRAW),
    line('M-12-28l-4 10M2-32v10M13-22l3 10M-4-14l-1 8', darker(STRAW, 0.3), 1.5),
    outlinedLine('M0-43v-9', WOOD, 2.5, 1.5),
  );
}

export function fence(): Svg {
  const posts = [-36, 0, 36].map((x) => shaded(`M${x - 4} 1v-25l4-5 4 5v25Z`, lighter(WOOD, 0.15)));
  return soft(WOOD, groundShadow(50, 8), outlinedLine('M-44-18l88-1M-44-8l88 1', WOOD, 3.4, 1.5), ...posts);
}

export function tent(colour: string): Svg {
  return soft(
    colour,
    groundShadow(58, 16),
    outlinedLine('M-8-84L4-62M8-84L-4-62', WOOD, 3),
    shaded('M0-70Q22-26 48-2Q0 10-48-2Q-22-26 0-70Z', colour),
    line('M-25-26l8 5 8-4M10-25l8 4 7-5', CREAM, 3),
    inked('M0-44Q5-14 16 3h-32Q-5-14 0-44Z', '#3d2630'),
  );
}

export function campfire(phase: number): Svg {
  return (
    glow(0, -14, 38, ORANGE, 0.5) +
    outlinedLine('M-14 0l28-7M14 1l-27-8', LEATHER, 5) +
    flame(0, -3, 34, phase) +
    at({ y: 8 }, pebbles('#a89f9a'))
  );
}

export function brazier(phase: number): Svg {
  return (
    groundShadow(18) +
    glow(0, -46, 34, ORANGE, 0.55) +
    outlinedLine('M-9 0l7-26M9 0l-7-26', IRON, 2.6) +
    flame(0, -32, 30, phase) +
    shaded('M-14-36h28q-2 13-14 13t-14-13Z', IRON)
  );
}

export function warBanner(): Svg {
  return (
    groundShadow(16) +
    outlinedLine('M0 0v-78M-17-70h34', LEATHER, 3) +
    shaded('M-15-69h30v42l-8-6-7 9-7-9-8 6Z', darker(RED, 0.15)) +
    flat('M-8-54c0-11 16-11 16 0l-3 4v5H-5v-5Z', CREAM) +
    flat(oval(-3, -54, 2) + oval(3, -54, 2), LEATHER)
  );
}

/** Carries a road from left to right. Its deck is centred 64 px above the origin. */
export function bridge(colour: string): Svg {
  const planks = times(9, (index) =>
    shaded(box(-72 + index * 16, -44 + (index % 2), 16, 88, 2), index % 2 ? colour : lighter(colour, 0.12)),
  );
  const rail = (y: number): Svg =>
    outlinedLine(`M-68 ${y - 12}q68-12 136 0`, darker(colour, 0.1), 5) +
    [-68, 0, 68].map((x) => shaded(box(x - 5, y - (x ? 20 : 25), 10, x ? 24 : 29, 3), darker(colour, 0.15))).join('');
  return at(
    { y: -64 },
    soft(
      colour,
      flat(box(-44, 40, 88, 20, 6), '#2a1838', 0.3),
      shaded(box(-72, 38, 144, 13, 2), darker(colour, 0.35)),
      ...planks,
      rail(-44),
      rail(46),
    ),
  );
}
