import type { Level, Point } from '@holdline/shared/content/level';
import { findWay } from '@holdline/shared/rules/find-way';
import { distanceBetween } from '@holdline/shared/rules/geometry';
import { ON_ROAD_PX } from '@holdline/shared/rules/road-network';
import { nearestPlace } from '@holdline/shared/rules/roads';
import { legsThrough, nearestOnRoute, pointAlong, type Route, type RoutePoint } from '@holdline/shared/rules/route';

function lineThrough(start: Point, rest: readonly Point[]): Route {
  const legs = legsThrough(rest, start);
  return { key: '', waypoints: [], legs, length: legs.at(-1)?.to ?? 0 };
}

/** A way that goes nowhere. */
export function standingAt(point: Point): Route {
  return lineThrough(point, []);
}

/** By road, unless either end is in a gap that heroes step across, where the road would be a detour. */
function approachOf(level: Level, blockRadius: number, from: Point, to: Point): Route {
  const isOnRoad = (point: Point): boolean => distanceBetween(point, nearestPlace(level, point) ?? point) <= ON_ROAD_PX;
  if (distanceBetween(from, to) <= ON_ROAD_PX || !isOnRoad(from) || !isOnRoad(to)) return lineThrough(from, [to]);
  return lineThrough(from, [...findWay(level, blockRadius, from, to).legs.slice(1), to]);
}

/** A way, and how a figure that is drawn somewhere else gets onto it. The two are one unbroken line. */
export class Track {
  /** The figure's distance along the way. While it is still approaching, it is less than where it will join. */
  along: number;
  private readonly joinsAt: number;
  private readonly approach: Route;

  constructor(
    level: Level,
    blockRadius: number,
    from: Point,
    readonly way: Route,
  ) {
    this.joinsAt = nearestOnRoute(way, from).along;
    this.approach = approachOf(level, blockRadius, from, pointAlong(way, this.joinsAt));
    this.along = this.joinsAt - this.approach.length;
  }

  get left(): number {
    return this.way.length - this.along;
  }

  pointAt(along: number): RoutePoint {
    const { joinsAt, approach, way } = this;
    return along < joinsAt ? pointAlong(approach, approach.length - (joinsAt - along)) : pointAlong(way, along);
  }
}
