import type { Level, Point } from '../content/level.ts';
import { pointAlong, routeOf } from './route.ts';
import { toSeconds } from './time.ts';

/** A walk as its cause: how far along its route an enemy was at a tick, and how fast it has gone since. */
export interface Motion {
  distance: number;
  motionTick: number;
  /** Pixels a second; 0 while it stands. */
  speed: number;
}

export function distanceAt(motion: Motion, tick: number): number {
  return motion.distance + motion.speed * toSeconds(Math.max(tick - motion.motionTick, 0));
}

/** Where a replicated entity's feet are. A defender has no route and stands at its x, y. */
export function positionAt(level: Level, entity: Motion & Point & { route: string }, tick: number): Point {
  if (entity.route === '') return { x: entity.x, y: entity.y };
  return pointAlong(routeOf(level, entity.route), distanceAt(entity, tick));
}
