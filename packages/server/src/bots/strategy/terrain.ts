import type { Level, Point, Spot } from '@holdline/shared/content/level';
import { listRoutes, type Route } from '@holdline/shared/rules/route';

/** Enough to tell the roads of any real map apart, and a bound on the work of a turn. */
const MAX_ROUTES = 16;

/** How many pixels of a route lie within `radius` of a point. */
function lengthWithin(route: Route, centre: Point, radius: number): number {
  let length = 0;
  for (const leg of route.legs) {
    const along = (centre.x - leg.x) * leg.dx + (centre.y - leg.y) * leg.dy;
    const aside = (centre.x - leg.x) * leg.dy - (centre.y - leg.y) * leg.dx;
    if (Math.abs(aside) >= radius) continue;
    const halfChord = Math.sqrt(radius ** 2 - aside ** 2);
    length += Math.max(Math.min(along + halfChord, leg.to - leg.from) - Math.max(along - halfChord, 0), 0);
  }
  return length;
}

/** A level's geometry, measured once. */
export class Terrain {
  readonly routes: Route[];
  private readonly coverage = new Map<number, Map<number, number[]>>();

  constructor(level: Level) {
    this.routes = listRoutes(level, level.starts, Math.max(MAX_ROUTES, level.starts.length));
  }

  /** For each route, how many pixels of it lie within `radius` of the spot. */
  covered(spot: Pick<Spot, 'id' | 'x' | 'y'>, radius: number): number[] {
    let bySpot = this.coverage.get(radius);
    if (!bySpot) this.coverage.set(radius, (bySpot = new Map()));
    let lengths = bySpot.get(spot.id);
    if (!lengths) bySpot.set(spot.id, (lengths = this.routes.map((route) => lengthWithin(route, spot, radius))));
    return lengths;
  }
}

const terrains = new WeakMap<Level, Terrain>();

export function terrainOf(level: Level): Terrain {
  let terrain = terrains.get(level);
  if (!terrain) terrains.set(level, (terrain = new Terrain(level)));
  return terrain;
}
