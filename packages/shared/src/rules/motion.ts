import type { Level, Point } from '../content/level.ts';
import { pointAlong, routeOf } from './route.ts';
import { toSeconds } from './time.ts';
import { wayOfHero } from './way.ts';

/** A walk as its cause: how far along its route a walker was at a tick, and how fast it has gone since. */
export interface Motion {
  distance: number;
  motionTick: number;
  /** Pixels a second; 0 while it stands. */
  speed: number;
}

export function distanceAt(motion: Motion, tick: number): number {
  return motion.distance + motion.speed * toSeconds(Math.max(tick - motion.motionTick, 0));
}

/** A hero's motion. */
export interface Walk extends Motion {
  /** Absent while it stands. */
  way?: string;
  /** While it dashes: the tick from which it goes at `moveSpeed` again. */
  dashUntilTick?: number;
  moveSpeed?: number;
}

/** A dash's end is allowed for, since it is too fast to wait for the patch that says so. */
export function walkedAt(walk: Walk, tick: number): number {
  const { dashUntilTick = tick, moveSpeed = 0 } = walk;
  return distanceAt(walk, Math.min(tick, dashUntilTick)) + moveSpeed * toSeconds(Math.max(tick - dashUntilTick, 0));
}

/** Where a replicated entity's feet are. One that has no route and no way stands at its x, y. */
export function positionAt(level: Level, entity: Walk & Point & { route: string }, tick: number): Point {
  const way = wayOfHero(level, entity);
  if (way) return pointAlong(way, walkedAt(entity, tick));
  if (entity.route === '') return { x: entity.x, y: entity.y };
  return pointAlong(routeOf(level, entity.route), distanceAt(entity, tick));
}
