import type { Level, Point } from '../content/level.ts';
import { distanceBetween, isWithin, pointOnRay, rayToward } from './geometry.ts';
import { ON_ROAD_PX, roadNetworkOf, type RoadNetwork, type Stop } from './road-network.ts';
import { nearestPlace, placeOn, type Place } from './roads.ts';
import type { Route } from './route.ts';
import { shortestPaths } from './shortest-paths.ts';
import { keyOfWay, wayOf, type Corner } from './way.ts';

/** A point that adds less than this to a way is no corner. */
const STRAIGHT_SLACK_PX = 1e-3;

/**
 * Where a hero that is off the road may step onto it. The far end of any step across is among these, so a new order in
 * the middle of one doesn't turn the hero back.
 */
function landingsFrom(network: RoadNetwork, start: Point, goal: Place): Place[] {
  const feet = network.placesNear(start);
  const ends = feet.flatMap(({ stretch }) => [placeOn(stretch, 0), placeOn(stretch, stretch.length)]);
  return [...feet, ...[...ends, goal].filter((place) => isWithin(start, place, network.radius))];
}

/** `from` is the place nearest `start`, or `start` itself. Undefined if no road joins the two. */
function alongRoads(network: RoadNetwork, start: Point, from: Place, to: Place): Corner[] | undefined {
  // These links are for this search alone, so the network stays as it is.
  const added = new Map<Corner, Corner[]>();
  const add = (a: Corner, b: Corner): void => void (added.get(a)?.push(b) ?? added.set(a, [b]));
  const landings = start === from ? [] : [from, ...landingsFrom(network, start, to)];
  const [steps, exits] = [network.across(from), network.across(to)];
  for (const landing of landings) add(start, landing);
  for (const step of steps) add(from, step);
  for (const exit of exits) add(exit, to);
  const entries = new Set([from, ...steps, ...landings]);
  for (const entry of entries) for (const stop of network.stopsAround(entry)) add(entry, stop);
  for (const exit of [to, ...exits]) {
    for (const stop of network.stopsAround(exit)) add(stop, exit);
    for (const entry of entries) if (entry.stretch === exit.stretch) add(entry, exit);
  }
  const reached = shortestPaths<Corner & Partial<Stop>>(start, (node) =>
    [...(node.links ?? []), ...(added.get(node) ?? [])].map((next) => [next, distanceBetween(node, next)] as const),
  );
  if (!reached.has(to)) return undefined;
  const corners: Corner[] = [];
  for (let node: Corner | undefined = to; node; node = reached.get(node)?.before) corners.push(node);
  return corners.reverse();
}

/** Waypoints stay, since a run of them is short in a key. */
function withoutStraights(points: readonly Corner[]): Corner[] {
  const corners: Corner[] = [];
  for (const [index, point] of points.entries()) {
    const [before, after] = [corners.at(-1), points[index + 1]];
    const detour =
      before && after && !point.waypoint
        ? distanceBetween(before, point) + distanceBetween(point, after) - distanceBetween(before, after)
        : Infinity;
    if (detour > STRAIGHT_SLACK_PX) corners.push(point);
  }
  return corners;
}

/** The part of a way that is at most this long. */
function cutShort(points: readonly Corner[], maxLength: number): readonly Corner[] {
  let left = maxLength;
  for (const [index, point] of points.entries()) {
    const before = points[index - 1] ?? point;
    const length = distanceBetween(before, point);
    if (length > left) return [...points.slice(0, index), pointOnRay(rayToward(before, point), left)];
    left -= length;
  }
  return points;
}

/**
 * The shortest way along the roads to the point of road that is nearest `to`, or straight there if no road leads to it.
 * The server and a predicting client both call this.
 */
export function findWay(
  level: Level,
  blockRadius: number,
  from: Point,
  to: Point,
  maxLength: number = Infinity,
): Route {
  const [entry, goal] = [nearestPlace(level, from), nearestPlace(level, to)];
  const start = entry && isWithin(from, entry, ON_ROAD_PX) ? entry : { x: from.x, y: from.y };
  const road = entry && goal && alongRoads(roadNetworkOf(level, blockRadius), start, entry, goal);
  const points = road ?? [start, goal ?? start];
  return wayOf(level, keyOfWay(cutShort(withoutStraights(points), maxLength)));
}
