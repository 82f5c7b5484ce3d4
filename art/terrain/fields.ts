import { seededRandom, atWrapped, wave, type Xy } from '../draw/geometry.ts';
import { TILE, type Field } from './contour.ts';

/** Bit n of a corner mask stands for the nth of these. */
export const CORNERS: Xy[] = [
  [1, 0],
  [1, 1],
  [0, 1],
  [0, 0],
];

function clamp(length: number): number {
  return Math.min(TILE, Math.max(0, length));
}

/** 1 in the middle of a tile and 0 on its edges. An offset scaled by it leaves the edges matching the neighbours'. */
function edgeFalloff(length: number): number {
  return wave(clamp(length) / TILE / 2);
}

/**
 * The distance from a tile's filled corners, and from the sides that join them.
 * A `roundness` of 2 makes circles. Less cuts the corners, so that a staircase of tiles reads as a slope.
 */
export function cornerField(mask: number, roundness: number): Field {
  const distance = ([ax, ay]: Xy, [bx, by]: Xy): number =>
    (Math.abs(ax - bx) ** roundness + Math.abs(ay - by) ** roundness) ** (1 / roundness);
  const points = CORNERS.map(([x, y]): Xy => [x * TILE, y * TILE]);
  const filled = points.filter((_, index) => mask & (1 << index));
  const empty = points.filter((point) => !filled.includes(point));
  if (filled.length === 4) return () => 0;
  if (filled.length === 3) return (x, y) => Math.max(0, TILE - distance([x, y], atWrapped(empty, 0)));
  const [first, last] = [atWrapped(filled, 0), atWrapped(filled, -1)];
  if (filled.length === 2 && first[0] === last[0]) return (x) => Math.abs(x - first[0]);
  if (filled.length === 2 && first[1] === last[1]) return (_, y) => Math.abs(y - first[1]);
  return (x, y) => Math.min(distance([x, y], first), distance([x, y], last));
}

/** The distance from a circle about the top-left corner of a block of tiles. */
export function bendField(radiusTiles: number, column: number, row: number): Field {
  return (x, y) => Math.abs(Math.hypot(x + column * TILE, y + row * TILE) - radiusTiles * TILE);
}

/** Adds low- and high-frequency waves to the field's outlines. */
export function roughen(field: Field, seed: number, swell: number, scallop: number): Field {
  const [slowLag, acrossLag, downLag] = [seededRandom(seed, 1), seededRandom(seed, 2), seededRandom(seed, 3)];
  return (x, y) => {
    const slow = wave(x / 83 + y / 71 + slowLag);
    const quick = Math.abs(wave(x / 31 + acrossLag)) + Math.abs(wave(y / 27 + downLag)) - 1.2;
    const reach = edgeFalloff(x) * edgeFalloff(y);
    return field(x, y) + slow * swell * reach + quick * scallop * Math.sqrt(reach);
  };
}

/** Moves the middle of the field down, which shows the face of a bank or cliff. */
export function lower(field: Field, drop: number): Field {
  return (x, y) => field(x, y - drop * edgeFalloff(y));
}
