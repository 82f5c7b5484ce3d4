import type { Level, Point } from '@holdline/shared/content/level';
import { nearestPlace, stretchesOf } from '@holdline/shared/rules/roads';
import { Work } from './work-budget.ts';
import type { World } from './world.ts';

// Places on the map that rules ask for.

export function nearestRoadPoint({ level, budget }: World, point: Point): Point {
  budget.spend(Work.found * stretchesOf(level).length);
  return nearestPlace(level, point) ?? point;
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
