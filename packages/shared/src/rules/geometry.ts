import type { Point, Rectangle } from '../content/level.ts';
import { clamp } from './numbers.ts';

export function distanceSquared(a: Point, b: Point): number {
  const dx = a.x - b.x;
  const dy = a.y - b.y;
  return dx * dx + dy * dy;
}

export function distanceBetween(a: Point, b: Point): number {
  return Math.sqrt(distanceSquared(a, b));
}

/** What binary fractions may add to a distance that is exact on paper. */
export const SLACK_PX = 1e-6;

/** The edge counts. */
export function isWithin(a: Point, b: Point, radius: number): boolean {
  return distanceBetween(a, b) <= radius + SLACK_PX;
}

/** The rectangle's nearest point to `point`. */
export function clampTo({ x, y, width, height }: Rectangle, point: Point): Point {
  return { x: clamp(point.x, x, x + width), y: clamp(point.y, y, y + height) };
}

/** A start and a unit direction. */
export interface Ray extends Point {
  dx: number;
  dy: number;
}

/** Points right when the two are the same point. */
export function rayToward(from: Point, to: Point): Ray {
  const length = distanceBetween(from, to);
  if (length === 0) return { x: from.x, y: from.y, dx: 1, dy: 0 };
  return { x: from.x, y: from.y, dx: (to.x - from.x) / length, dy: (to.y - from.y) / length };
}

export function pointOnRay(ray: Ray, distance: number): Point {
  return { x: ray.x + ray.dx * distance, y: ray.y + ray.dy * distance };
}

/** The first distance from `from` to `to` at which the ray is inside the circle, or Infinity if it never is. */
export function entryDistance(ray: Ray, from: number, to: number, centre: Point, radius: number): number {
  const along = (centre.x - ray.x) * ray.dx + (centre.y - ray.y) * ray.dy;
  const across = (centre.x - ray.x) * ray.dy - (centre.y - ray.y) * ray.dx;
  if (Math.abs(across) >= radius) return Infinity;
  const halfChord = Math.sqrt(radius * radius - across * across);
  if (along - halfChord >= to || along + halfChord <= from) return Infinity;
  return Math.max(along - halfChord, from);
}

/** The item with the lowest score, passing over those that score Infinity; a tie goes to the lower id. */
export function lowest<Item extends { id: number }>(
  items: readonly Item[],
  scoreOf: (item: Item) => number,
): Item | undefined {
  let best: Item | undefined;
  let bestScore = Infinity;
  for (const item of items) {
    const score = scoreOf(item);
    if (score < bestScore || (score === bestScore && best && item.id < best.id)) {
      best = item;
      bestScore = score;
    }
  }
  return best;
}
