import { legsThrough, listRoutes } from '@holdline/shared/rules/route';
import { distanceBetween } from '../api/helpers.ts';
import { MOST_WEIGHED, sample } from './sample.ts';
/** Enough to tell a map's roads apart, unless it has more starts. */
const USUAL_ROUTES = 16;
/** Each class can have a reach of its own, so the measurements start afresh at this many reaches. */
const MAX_CACHED_REACHES = 32;
function coverageOf(route, centre, radius) {
    const coverage = { length: 0, entry: Infinity };
    for (const leg of route.legs) {
        const along = (centre.x - leg.x) * leg.dx + (centre.y - leg.y) * leg.dy;
        const aside = (centre.x - leg.x) * leg.dy - (centre.y - leg.y) * leg.dx;
        if (Math.abs(aside) >= radius)
            continue;
        const halfChord = Math.sqrt(radius ** 2 - aside ** 2);
        const [from, to] = [Math.max(along - halfChord, 0), Math.min(along + halfChord, leg.to - leg.from)];
        if (to <= from)
            continue;
        coverage.length += to - from;
        coverage.entry = Math.min(coverage.entry, leg.from + from);
    }
    return coverage;
}
/** The same way in fewer, longer legs, if it has too many. */
function simplified(route) {
    const [start] = route.waypoints;
    if (!start || route.legs.length <= MOST_WEIGHED.legs)
        return route;
    const corners = [...sample(route.waypoints, MOST_WEIGHED.legs), ...route.waypoints.slice(-1)];
    return { ...route, legs: legsThrough(corners, start) };
}
function cached(cache, key, make) {
    let value = cache.get(key);
    if (value === undefined)
        cache.set(key, (value = make()));
    return value;
}
/** A level's geometry, measured once. */
export class Terrain {
    level;
    usualReach;
    routes;
    coverages = new Map();
    overlooks = new Map();
    constructor(level, usualReach) {
        this.level = level;
        this.usualReach = usualReach;
        const starts = [...sample(level.starts, MOST_WEIGHED.routes)];
        this.routes = listRoutes(level, starts, Math.max(USUAL_ROUTES, starts.length)).map(simplified);
    }
    /** For each route. */
    coverage(site, radius) {
        if (this.coverages.size > MAX_CACHED_REACHES)
            this.coverages.clear();
        const bySite = cached(this.coverages, radius, () => new Map());
        return cached(bySite, site.id, () => this.routes.map((route) => coverageOf(route, site, radius)));
    }
    /** How many ranged spots could shoot at what is blocked here. */
    overlookedBy(site) {
        const overlooks = (spot) => spot.kind === 'ranged' && distanceBetween(spot, site) <= this.usualReach;
        return cached(this.overlooks, site.id, () => this.level.spots.filter(overlooks).length);
    }
}
const terrains = new WeakMap();
export function terrainOf(pack, level) {
    let terrain = terrains.get(level);
    if (!terrain) {
        const ranges = Object.values(pack.classes).flatMap(({ type, range }) => (type === 'ranged' ? [range] : []));
        const meanRange = ranges.reduce((sum, range) => sum + range, 0) / Math.max(ranges.length, 1);
        terrains.set(level, (terrain = new Terrain(level, meanRange + pack.rules.unitRadius)));
    }
    return terrain;
}
