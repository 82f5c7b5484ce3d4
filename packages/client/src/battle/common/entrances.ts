import { cached } from '@holdline/shared/cached';
import type { Level, Point, Wave } from '@holdline/shared/content/level';
import { required, type Pack } from '@holdline/shared/content/pack';
import { listRoutes, pointAlong, waypointOf, type Route, type RoutePoint } from '@holdline/shared/rules/route';
import { startsFor } from '@holdline/shared/rules/starts';

/** Where a road or a flight path comes onto the map. */
export interface Entrance {
  start: number;
  at: RoutePoint;
  isAir: boolean;
  /** 0 unless it has a gate. */
  opensAtWave: number;
}

/** How far inside the map an entrance is marked. A gate needs more room. */
const MARGIN = { open: 34, gate: 64 };

const entrances = new WeakMap<Level, Entrance[]>();

function firstPointInside({ bounds }: Level, route: Route, margin: number): RoutePoint {
  const depthInside = ({ x, y }: Point): number =>
    Math.min(x - bounds.x, bounds.x + bounds.width - x, y - bounds.y, bounds.y + bounds.height - y);
  const step = Math.max(route.length / 1000, 4);
  for (let distance = 0; distance < route.length / 2; distance += step)
    if (depthInside(pointAlong(route, distance)) >= margin) return pointAlong(route, distance);
  return pointAlong(route, 0);
}

export function entrancesOf(level: Level): Entrance[] {
  return cached(entrances, level, () =>
    level.starts.flatMap((start) => {
      const { air = false, opensAtWave = 0 } = waypointOf(level, start) ?? {};
      const margin = opensAtWave > 0 ? MARGIN.gate : MARGIN.open;
      return listRoutes(level, [start], 1).map((route) => ({
        start,
        at: firstPointInside(level, route, margin),
        isAir: air,
        opensAtWave,
      }));
    }),
  );
}

/** The starts that some enemy of a wave may take. */
export function startsInUse(pack: Pack, level: Level, { starts, enemyTypes }: Wave): number[] {
  return Object.keys(enemyTypes).flatMap((id) => startsFor(level, starts, required(pack.enemies, id)));
}
