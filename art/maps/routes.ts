import { distance, distanceToSegment, atWrapped, times, wave, type Xy } from '../draw/geometry.ts';
import type { Corner, LevelPlan } from './plan.ts';

/** How tightly enemies turn where the road has a square corner, in tiles. */
const JUNCTION_RADIUS = 0.5;

interface Bend {
  centre: Xy;
  /** From the centre to where the bend begins, and to where it ends, as unit vectors. */
  entry: Xy;
  exit: Xy;
  radius: number;
}

function heading(from: Corner, to: Corner): Xy {
  return [Math.sign(to[0] - from[0]), Math.sign(to[1] - from[1])];
}

export function bendsOf(route: Corner[]): Bend[] {
  return route.slice(1, -1).map((corner, index) => {
    const [x, y, radius = JUNCTION_RADIUS] = corner;
    const [exit, entry] = [heading(atWrapped(route, index), corner), heading(atWrapped(route, index + 2), corner)];
    return { centre: [x - (entry[0] + exit[0]) * radius, y - (entry[1] + exit[1]) * radius], entry, exit, radius };
  });
}

/** The points that enemies walk through. */
export function walkedPoints(route: Corner[]): Xy[] {
  const arcs = bendsOf(route).flatMap(({ centre, entry, exit, radius }) => {
    const legs = Math.ceil(radius) + 2;
    return times(legs + 1, (index): Xy => {
      const [cos, sin] = [wave(index / legs / 4 + 0.25), wave(index / legs / 4)];
      return [
        centre[0] + (entry[0] * cos + exit[0] * sin) * radius,
        centre[1] + (entry[1] * cos + exit[1] * sin) * radius,
      ];
    });
  });
  const points = [atWrapped(route, 0), ...arcs, atWrapped(route, -1)].map(([x, y]): Xy => [x, y]);
  return points.filter((point, index) => index === 0 || distance(point, atWrapped(points, index - 1)) > 0.01);
}

/** The points that flyers pass through: a flight path with its corners cut twice, which rounds them. */
export function flownPoints(flight: Xy[], gate: Xy): Xy[] {
  const towards = (from: Xy, to: Xy): Xy => [from[0] * 0.75 + to[0] * 0.25, from[1] * 0.75 + to[1] * 0.25];
  const cutCorners = (points: Xy[]): Xy[] =>
    points.flatMap((point, index) => {
      const [before, after] = [points[index - 1], points[index + 1]];
      return before && after ? [towards(point, before), towards(point, after)] : [point];
    });
  return cutCorners(cutCorners([...flight, gate]));
}

export type Leg = readonly [from: Xy, to: Xy];

export function legsOf(plan: LevelPlan): Leg[] {
  return plan.routes
    .map(walkedPoints)
    .flatMap((points) => points.slice(1).map((to, index): Leg => [atWrapped(points, index), to]));
}

export function distanceToRoad(legs: Leg[], point: Xy): number {
  return Math.min(...legs.map((leg) => distanceToSegment(point, ...leg)));
}

export function ontoRoad(legs: Leg[], point: Xy): Xy {
  const steps = legs.flatMap(([from, to]) => {
    const count = Math.ceil(distance(from, to) * 16);
    return times(count, (step): Xy => [
      from[0] + ((to[0] - from[0]) * step) / count,
      from[1] + ((to[1] - from[1]) * step) / count,
    ]);
  });
  return steps.reduce((best, step) => (distance(step, point) < distance(best, point) ? step : best));
}

export function gateOf(plan: LevelPlan): Xy {
  const [x, y] = atWrapped(atWrapped(plan.routes, 0), -1);
  return [x, y];
}
