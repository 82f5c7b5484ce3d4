import { darker, lighter, WHITE } from '../draw/colour.ts';
import { seededRandom, polar, times, wave } from '../draw/geometry.ts';
import { oval } from '../draw/paths.ts';
import { at, flat, shaded, line, outlined, part, type Svg } from '../draw/svg.ts';

/** Starts fast and settles. */
export function easeOut(age: number): number {
  return 1 - (1 - Math.min(1, age)) ** 3;
}

/** An opacity that is 1 for the first half of a particle's life, and then falls to 0. */
export function fadeOut(age: number): number {
  return Math.min(1, 2 - age * 2);
}

function token(path: string, colour: string): Svg {
  return part(outlined(darker(colour, 0.6), 1.3, shaded(path, colour)));
}

export function plus(colour: string): Svg {
  return token('M-2.5-7h5v4.5H7v5H2.5V7h-5V2.5H-7v-5h4.5Z', colour);
}

export function chevron(colour: string): Svg {
  return token('M0-6l8 7v6L0 0l-8 7V1Z', colour);
}

/** Points right, away from the origin. */
export function shard(colour: string): Svg {
  return part(flat('M-9 0L4-2.4L8 0L4 2.4Z', colour));
}

export function ring(radius: number, colour: string, width: number, flatten = 1): Svg {
  const path = oval(0, 0, radius, radius * flatten);
  return line(path, colour, width, 0.85) + line(path, lighter(colour, 0.7), width * 0.35);
}

export function ringOnGround(radius: number, colour: string, width = 4): Svg {
  return ring(radius, colour, width, 0.42);
}

/** Copies of a piece in a circle, each turned to face outward. */
export function radiate(piece: Svg, count: number, radius: number, scale = 1): Svg {
  return times(count, (index) => {
    const turns = (index + seededRandom(index, count) * 0.5) / count;
    const [x, y] = polar(turns, radius * (index % 2 ? 0.8 : 1));
    return at({ x, y, turn: turns * 360, scale }, piece);
  }).join('');
}

/** Upright copies of a piece, spread evenly over a disc. */
export function sprinkle(count: number, radius: number, draw: (index: number) => Svg): Svg {
  const points = times(count, (index) => polar(index * 0.382, radius * Math.sqrt((index + 0.5) / count)));
  return points
    .sort((a, b) => a[1] - b[1])
    .map(([x, y], index) => at({ x, y }, draw(index)))
    .join('');
}

/** Pieces that float up a figure's sides, in a seamless loop. */
export function rise(piece: Svg, count: number, phase: number, height = 66): Svg {
  return times(count, (index) => {
    const age = (phase + index / count) % 1;
    const x = (index % 2 ? 1 : -1) * (15 + seededRandom(index, count) * 14);
    return at({ x, y: -4 - age * height, scale: 0.35 + wave(age / 2) * 0.75, opacity: fadeOut(age) }, piece);
  }).join('');
}

/** Pieces that circle at height `y`. One loop moves each to the next one's place. */
export function orbit(piece: Svg, count: number, phase: number, radius: number, y: number): Svg {
  return times(count, (index) => {
    const [x, depth] = polar((index + phase) / count, radius);
    return at({ x, y: y + depth * 0.34, scale: 0.9 + (depth / radius) * 0.2 }, piece);
  }).join('');
}

/** A jagged spark from the origin to the right. */
export function zigzag(colour: string): Svg {
  const path = 'M-16 0l9-5 4 8 9-7 3 6 9-2';
  return part(line(path, colour, 4.5), line(path, WHITE, 1.8));
}
