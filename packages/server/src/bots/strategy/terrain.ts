import { cached } from '@holdline/shared/cached';
import type { Level, Point } from '@holdline/shared/content/level';
import { required, type Pack } from '@holdline/shared/content/pack';
import { sum } from '@holdline/shared/rules/numbers';
import { legsThrough, listRoutes, type Route } from '@holdline/shared/rules/route';
import { distanceBetween } from '../api/helpers.ts';
import { MAX_CONSIDERED, sample } from './sample.ts';

/** How many routes the bot considers. A map with more starts gets one route for each start. */
const USUAL_ROUTES = 16;
/** Each class can have a reach of its own, so the cache is cleared when it holds this many. */
const MAX_CACHED_REACHES = 160;

/** A spot, or where a unit stands with its spot's id. */
export interface Site extends Point {
  id: number;
}

/** The part of one route that lies within a circle. */
export interface Coverage {
  length: number;
  /** How far along the route it begins; Infinity if the route never comes near. */
  entry: number;
}

export const NO_COVERAGE: Readonly<Coverage> = { length: 0, entry: Infinity };

/** The factors that a spot's effect puts on its unit's damage rate and range. */
interface Boost {
  power: number;
  range: number;
}

const NO_BOOST: Boost = { power: 1, range: 1 };

function boostsOf(pack: Pack, { spots }: Level): Map<number, Boost> {
  const boosts = new Map<number, Boost>();
  for (const { id, effect } of spots) {
    if (effect === undefined) continue;
    const { atk = 1, atkInterval = 1, range = 1 } = required(pack.statuses, effect).multipliers;
    boosts.set(id, { power: atk / Math.max(atkInterval, 0.05), range });
  }
  return boosts;
}

function coverageOf(route: Route, centre: Point, radius: number): Coverage {
  const coverage = { length: 0, entry: Infinity };
  for (const leg of route.legs) {
    const along = (centre.x - leg.x) * leg.dx + (centre.y - leg.y) * leg.dy;
    const aside = (centre.x - leg.x) * leg.dy - (centre.y - leg.y) * leg.dx;
    if (Math.abs(aside) >= radius) continue;
    const halfChord = Math.sqrt(radius ** 2 - aside ** 2);
    const [from, to] = [Math.max(along - halfChord, 0), Math.min(along + halfChord, leg.to - leg.from)];
    if (to <= from) continue;
    coverage.length += to - from;
    coverage.entry = Math.min(coverage.entry, leg.from + from);
  }
  return coverage;
}

/** If a route has too many legs, returns the same route in fewer, longer legs. */
function simplified(route: Route): Route {
  const [start] = route.waypoints;
  if (!start || route.legs.length <= MAX_CONSIDERED.legs) return route;
  const corners = [...sample(route.waypoints, MAX_CONSIDERED.legs), ...route.waypoints.slice(-1)];
  return { ...route, legs: legsThrough(corners, start) };
}

/** A level's geometry, measured once. */
export class Terrain {
  readonly routes: Route[];
  /** For each route, whether it is a flight path. */
  readonly isAir: boolean[];
  private readonly coverages = new Map<number, Map<number, Coverage[]>>();
  private readonly rangedSpotCounts = new Map<number, number>();

  constructor(
    private readonly level: Level,
    private readonly usualReach: number,
    private readonly boosts: Map<number, Boost>,
  ) {
    const starts = [...sample(level.starts, MAX_CONSIDERED.routes)];
    this.routes = listRoutes(level, starts, Math.max(USUAL_ROUTES, starts.length)).map(simplified);
    this.isAir = this.routes.map(({ waypoints }) => waypoints[0]?.air === true);
  }

  boostAt({ id }: Site): Boost {
    return this.boosts.get(id) ?? NO_BOOST;
  }

  /** Returns one coverage for each route. */
  coverage(site: Site, radius: number): Coverage[] {
    if (this.coverages.size > MAX_CACHED_REACHES) this.coverages.clear();
    const bySite = cached(this.coverages, radius, () => new Map<number, Coverage[]>());
    return cached(bySite, site.id, () => this.routes.map((route) => coverageOf(route, site, radius)));
  }

  /** For a route that may be none of `routes`. Then the answer is that of one from the same start, if there is any. */
  coverageOn({ key, waypoints }: Route, site: Site, radius: number): Coverage {
    let index = this.routes.findIndex((route) => route.key === key);
    if (index < 0) index = this.routes.findIndex((route) => route.waypoints[0] === waypoints[0]);
    return this.coverage(site, radius)[index] ?? NO_COVERAGE;
  }

  /** How many ranged spots could shoot at what is blocked here. */
  rangedSpotsNear(site: Site): number {
    const isNear = (spot: Level['spots'][number]): boolean =>
      spot.kind === 'ranged' && distanceBetween(spot, site) <= this.usualReach;
    return cached(this.rangedSpotCounts, site.id, () => this.level.spots.filter(isNear).length);
  }
}

const terrains = new WeakMap<Level, Terrain>();

export function terrainOf(pack: Pack, level: Level): Terrain {
  return cached(terrains, level, () => {
    const ranges = Object.values(pack.classes).flatMap(({ type, range }) => (type === 'ranged' ? [range] : []));
    const meanRange = sum(ranges) / Math.max(ranges.length, 1);
    return new Terrain(level, meanRange + pack.rules.unitRadius, boostsOf(pack, level));
  });
}
