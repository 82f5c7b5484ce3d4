import type { Xy } from '../draw/geometry.ts';
import { TILE } from '../terrain/contour.ts';
import type { LevelPlan } from './plan.ts';
import { flownPoints, gateOf, walkedPoints } from './routes.ts';
import { OBJECT_DEFAULTS, type Property } from './tiled.ts';

const START: Property = { name: 'start', type: 'bool', value: true };
const AIR: Property = { name: 'air', type: 'bool', value: true };

function pointObject(id: number, [x, y]: Xy): object {
  return { id, ...OBJECT_DEFAULTS, point: true, x: Math.round(x * TILE), y: Math.round(y * TILE), width: 0, height: 0 };
}

/** Every road and flight path, with the properties of its first waypoint. */
function pathsOf(plan: LevelPlan): { points: Xy[]; start: Property[] }[] {
  const roads = plan.routes.map((route, index) => {
    const wave = plan.opensAtWave?.[index];
    const seal: Property[] = wave ? [{ name: 'opens_at_wave', type: 'int', value: wave }] : [];
    return { points: walkedPoints(route), start: [START, ...seal] };
  });
  const flights = (plan.flights ?? []).map((flight) => ({
    points: flownPoints(flight, gateOf(plan)),
    start: [START, AIR],
  }));
  return [...roads, ...flights];
}

/** Paths share a waypoint wherever they pass through the same point, which makes the forks and joins. */
function waypoints(plan: LevelPlan, nextId: () => number): object[] {
  const nodes = new Map<string, { id: number; point: Xy; next: Set<number>; marks: Property[] }>();
  for (const { points, start } of pathsOf(plan)) {
    let links: Set<number> | undefined;
    for (const point of points) {
      const key = point.map((tiles) => Math.round(tiles * TILE)).join();
      const node = nodes.get(key) ?? { id: nextId(), point, next: new Set<number>(), marks: links ? [] : start };
      nodes.set(key, node);
      links?.add(node.id);
      links = node.next;
    }
  }
  return [...nodes.values()].map(({ id, point, next, marks }) => {
    const links = [...(next.size ? next : [0])].map((value, index): Property => ({
      name: index ? `next${index + 1}` : 'next',
      type: 'object',
      value,
    }));
    return { ...pointObject(id, point), properties: [...links, ...marks] };
  });
}

/** The waypoints and the keep. */
export function routeObjects(plan: LevelPlan, nextId: () => number): object[] {
  return [...waypoints(plan, nextId), { ...pointObject(nextId(), gateOf(plan)), name: 'Keep', type: 'keep' }];
}
