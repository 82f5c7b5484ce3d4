import { cached } from '../cached.ts';
import type { Level, Point, Waypoint } from '../content/level.ts';
import { distanceBetween, distanceSquared, pointOnRay, rayToward, type Ray } from './geometry.ts';
import { clamp } from './numbers.ts';
import { waypointOf } from './route.ts';

// All of a level's roads, whatever route they are part of. A flight path is no road.

/** The road between two linked waypoints. */
export interface Stretch extends Ray {
  from: Waypoint;
  to: Waypoint;
  length: number;
}

/** A point of road. */
export interface Place extends Point {
  stretch: Stretch;
  along: number;
}

const stretchesByLevel = new WeakMap<Level, Stretch[]>();

function stretchBetween(from: Waypoint, to: Waypoint): Stretch {
  // Listed and not spread, which makes every loop over the stretches many times slower.
  const { x, y, dx, dy } = rayToward(from, to);
  return { x, y, dx, dy, from, to, length: distanceBetween(from, to) };
}

export function stretchesOf(level: Level): readonly Stretch[] {
  return cached(stretchesByLevel, level, () =>
    level.waypoints
      .filter(({ air }) => !air)
      .flatMap((from) => from.next.map((id) => stretchBetween(from, waypointOf(level, id) ?? from))),
  );
}

export function placeOn(stretch: Stretch, along: number): Place {
  const { x, y } = pointOnRay(stretch, along);
  return { x, y, stretch, along };
}

export function nearestOn(stretch: Stretch, { x, y }: Point): Place {
  const along = (x - stretch.x) * stretch.dx + (y - stretch.y) * stretch.dy;
  return placeOn(stretch, clamp(along, 0, stretch.length));
}

/** Undefined if the level has no road. */
export function nearestPlace(level: Level, point: Point): Place | undefined {
  let nearest: Place | undefined;
  for (const stretch of stretchesOf(level)) {
    const place = nearestOn(stretch, point);
    if (!nearest || distanceSquared(point, place) < distanceSquared(point, nearest)) nearest = place;
  }
  return nearest;
}
