import type { Level, Point, Waypoint } from '../content/level.ts';
import { distanceBetween, pointOnRay } from './geometry.ts';
import { clamp } from './numbers.ts';

export interface Leg extends Point {
  /** The unit vector along the leg. */
  dx: number;
  dy: number;
  /** Distances along the route. */
  from: number;
  to: number;
}

/** One way from a start to home. */
export interface Route {
  /** The start waypoint's id, then the index of the link taken at each fork: `78.1.0`. */
  key: string;
  waypoints: Waypoint[];
  /** Never empty. */
  legs: Leg[];
  length: number;
}

interface Graph {
  waypoints: Map<number, Waypoint>;
  routes: Map<string, Route>;
  /** Of all the routes in `routes`. */
  cachedWaypoints: number;
}

/** Forks multiply routes without limit, so the cache starts afresh at this many waypoints. */
const MAX_CACHED_WAYPOINTS = 300_000;
const graphs = new WeakMap<Level, Graph>();

function graphOf(level: Level): Graph {
  let graph = graphs.get(level);
  if (!graph) {
    graph = {
      waypoints: new Map(level.waypoints.map((waypoint) => [waypoint.id, waypoint])),
      routes: new Map(),
      cachedWaypoints: 0,
    };
    graphs.set(level, graph);
  }
  return graph;
}

export function waypointOf(level: Level, id: number | undefined): Waypoint | undefined {
  return graphOf(level).waypoints.get(id ?? NaN);
}

export function legsThrough(waypoints: readonly Point[], start: Point): Leg[] {
  const legs: Leg[] = [];
  let { x, y } = start;
  let from = 0;
  for (const end of waypoints) {
    const length = Math.sqrt((end.x - x) ** 2 + (end.y - y) ** 2);
    if (length === 0) continue;
    legs.push({ x, y, dx: (end.x - x) / length, dy: (end.y - y) / length, from, to: from + length });
    ({ x, y } = end);
    from += length;
  }
  return legs.length > 0 ? legs : [{ x, y, dx: 0, dy: 0, from: 0, to: 0 }];
}

/** Follows the links from `startId`, asking `choose` for an index at each fork. */
export function traceRoute(level: Level, startId: number, choose: (linkCount: number) => number): Route {
  const graph = graphOf(level);
  const start = graph.waypoints.get(startId);
  if (!start) throw new Error(`The level has no waypoint ${startId}`);
  const waypoints: Waypoint[] = [];
  let key = String(startId);
  for (let at: Waypoint | undefined = start; at;) {
    waypoints.push(at);
    const choice: number = at.next.length > 1 ? choose(at.next.length) : 0;
    if (at.next.length > 1) key += `.${choice}`;
    at = graph.waypoints.get(at.next[choice] ?? NaN);
  }
  let route = graph.routes.get(key);
  if (!route) {
    const legs = legsThrough(waypoints, start);
    route = { key, waypoints, legs, length: legs.at(-1)?.to ?? 0 };
    if (graph.cachedWaypoints >= MAX_CACHED_WAYPOINTS) {
      graph.routes.clear();
      graph.cachedWaypoints = 0;
    }
    graph.cachedWaypoints += waypoints.length;
    graph.routes.set(key, route);
  }
  return route;
}

export function routeOf(level: Level, key: string): Route {
  const cached = graphOf(level).routes.get(key);
  if (cached) return cached;
  const [start = NaN, ...choices] = key.split('.').map(Number);
  let fork = 0;
  return traceRoute(level, start, () => choices[fork++] ?? 0);
}

/** Every route from the given starts, up to `limit` of them. */
export function listRoutes(level: Level, starts: readonly number[] = level.starts, limit = 64): Route[] {
  const routes: Route[] = [];
  const prefixes = starts.map((start) => [start]);
  for (let prefix = prefixes.shift(); prefix && routes.length < limit; prefix = prefixes.shift()) {
    const [start = NaN, ...given] = prefix;
    const taken = [start];
    routes.push(
      traceRoute(level, start, (linkCount) => {
        const choice = given.shift();
        // Only as many wait as can still be listed.
        for (
          let other = 1;
          choice === undefined && other < linkCount && routes.length + prefixes.length < limit;
          other++
        )
          prefixes.push([...taken, other]);
        taken.push(choice ?? 0);
        return choice ?? 0;
      }),
    );
  }
  return routes;
}

/** The index of the leg that holds `distance`, searching forward from `firstIndex`. */
export function legIndexAt(route: Route, distance: number, firstIndex = 0): number {
  const { legs } = route;
  let low = firstIndex;
  // A walker is nearly always on the leg that it was on, so that one is tried first.
  for (let high = legs.length - 1, middle = low; low < high; middle = (low + high) >> 1) {
    if (distance > (legs[middle] as Leg).to) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** A position on a route, with the direction of travel there. */
export interface RoutePoint extends Point {
  dx: number;
  dy: number;
}

export function pointAlong(route: Route, distance: number): RoutePoint {
  const { x, y, dx, dy, from } = route.legs[legIndexAt(route, distance)] as Leg;
  const along = clamp(distance, 0, route.length) - from;
  return { x: x + dx * along, y: y + dy * along, dx, dy };
}

/** Where a route comes nearest to `point`: how far along it, and how wide the gap is. The first such place wins. */
export function nearestOnRoute({ legs }: Route, point: Point): { along: number; gap: number } {
  let nearest = { along: 0, gap: Infinity };
  for (const leg of legs) {
    const along = clamp((point.x - leg.x) * leg.dx + (point.y - leg.y) * leg.dy, 0, leg.to - leg.from);
    const gap = distanceBetween(point, pointOnRay(leg, along));
    if (gap < nearest.gap) nearest = { along: leg.from + along, gap };
  }
  return nearest;
}
