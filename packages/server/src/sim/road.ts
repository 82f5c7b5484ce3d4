import type { Level, Point } from '@holdline/shared/content/level';
import { distanceBetween, distanceSquared, pointOnRay, rayToward, type Ray } from './geometry.ts';
import { Work } from './work-budget.ts';
import type { World } from './world.ts';

// Questions about all of a level's roads, whatever route they are part of.

interface Stretch extends Ray {
  length: number;
}

const stretchesByLevel = new WeakMap<Level, Stretch[]>();

function stretchesOf(level: Level): Stretch[] {
  let stretches = stretchesByLevel.get(level);
  if (!stretches) {
    const byId = new Map(level.waypoints.map((waypoint) => [waypoint.id, waypoint]));
    stretches = level.waypoints.flatMap((from) =>
      from.next
        .map((id) => byId.get(id) ?? from)
        .map((to) => ({ ...rayToward(from, to), length: distanceBetween(from, to) })),
    );
    stretchesByLevel.set(level, stretches);
  }
  return stretches;
}

export function nearestRoadPoint({ level, budget }: World, point: Point): Point {
  const stretches = stretchesOf(level);
  budget.spend(Work.found * stretches.length);
  let nearest: Point | undefined;
  for (const stretch of stretches) {
    const along = (point.x - stretch.x) * stretch.dx + (point.y - stretch.y) * stretch.dy;
    const foot = pointOnRay(stretch, Math.min(Math.max(along, 0), stretch.length));
    if (!nearest || distanceSquared(point, foot) < distanceSquared(point, nearest)) nearest = foot;
  }
  return nearest ?? point;
}

const keepsByLevel = new WeakMap<Level, Point>();

/** The map's keep, or else the first place where a road ends. */
export function keepPosition(level: Level): Point {
  let keep = keepsByLevel.get(level);
  if (!keep) {
    const { x = 0, y = 0 } = level.keep ?? level.waypoints.find(({ next }) => next.length === 0) ?? {};
    keepsByLevel.set(level, (keep = { x, y }));
  }
  return keep;
}
