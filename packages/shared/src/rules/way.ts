import type { Level, Point, Waypoint } from '../content/level.ts';
import { legsThrough, pointAlong, waypointOf, type Route } from './route.ts';

// A hero's way is saved and replicated as a key, such as `310.5,200 12>19 31<27 640,88.2`. Its parts are a point, a
// waypoint's id, or all the waypoints from one id to another, with the enemies (`>`) or against them (`<`). So a key is
// short on a winding road, and means the same whatever search made it.

export interface Corner extends Point {
  waypoint?: Waypoint;
}

/** A few heroes walk at once, and a way is seldom used again. */
const MAX_CACHED_WAYS = 64;
const caches = new WeakMap<Level, Map<string, Route>>();

export function isWayKey(key: string): boolean {
  return key.includes(',');
}

function leadsOnlyTo({ next }: Waypoint, to: Waypoint): boolean {
  return next.length === 1 && next[0] === to.id;
}

function pointKey({ x, y }: Point): string {
  return [x, y].map((value) => Math.round(value * 10) / 10).join();
}

/** The first corner must be no waypoint. */
export function keyOfWay(corners: readonly Corner[]): string {
  const parts: string[] = [];
  let run: { first: Waypoint; last: Waypoint; sign: string } | undefined;
  for (const corner of corners) {
    const { waypoint } = corner;
    const last = run?.last;
    const sign = !last || !waypoint ? '' : leadsOnlyTo(last, waypoint) ? '>' : leadsOnlyTo(waypoint, last) ? '<' : '';
    if (run && waypoint && sign !== '' && (run.sign === '' || run.sign === sign)) {
      run = { first: run.first, last: waypoint, sign };
      parts[parts.length - 1] = `${run.first.id}${sign}${waypoint.id}`;
    } else {
      run = waypoint && { first: waypoint, last: waypoint, sign: '' };
      parts.push(waypoint ? String(waypoint.id) : pointKey(corner));
    }
  }
  return parts.join(' ');
}

function runOf(level: Level, firstId: number, lastId: number): Point[] {
  const run: Point[] = [];
  for (let at = waypointOf(level, firstId); at; at = at.id === lastId ? undefined : waypointOf(level, at.next[0]))
    run.push(at);
  return run;
}

function pointsOf(level: Level, part: string): Point[] {
  const [a = NaN, b = a] = part.split(/[,<>]/).map(Number);
  if (part.includes(',')) return [{ x: a, y: b }];
  return part.includes('<') ? runOf(level, b, a).reverse() : runOf(level, a, b);
}

/** A way is walked as a route is, but has no `waypoints`. */
export function wayOf(level: Level, key: string): Route {
  const cache = caches.get(level) ?? new Map<string, Route>();
  let way = cache.get(key);
  if (!way) {
    const points = key.split(' ').flatMap((part) => pointsOf(level, part));
    const legs = legsThrough(points, points[0] as Point);
    way = { key, waypoints: [], legs, length: legs.at(-1)?.to ?? 0 };
    if (cache.size >= MAX_CACHED_WAYS) cache.clear();
    caches.set(level, cache.set(key, way));
  }
  return way;
}

/** The state has a way's start as the hero's x and y, so its `way` is the rest of the key. */
export function withoutStart(key: string): string {
  return key.slice(key.indexOf(' ') + 1);
}

/** The way of a replicated hero, if it is walking. */
export function wayOfHero(level: Level, hero: Point & { way?: string }): Route | undefined {
  return hero.way ? wayOf(level, `${pointKey(hero)} ${hero.way}`) : undefined;
}

/** Where a replicated hero is going, if it is walking. */
export function goalOfHero(level: Level, hero: Point & { way?: string }): Point | undefined {
  const way = wayOfHero(level, hero);
  const end = way && pointAlong(way, way.length);
  return end && { x: end.x, y: end.y };
}
