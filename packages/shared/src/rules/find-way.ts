import type { Level, Point } from '../content/level.ts';
import { distanceBetween, pointOnRay, rayToward } from './geometry.ts';
import { roadNetworkOf, type RoadNetwork, type Stop } from './road-network.ts';
import { nearestPlace, type Place } from './roads.ts';
import type { Route } from './route.ts';
import { shortestPaths } from './shortest-paths.ts';
import { keyOfWay, wayOf, type Corner } from './way.ts';

/** A point that adds less than this to a way is no corner. */
const STRAIGHT_SLACK_PX = 1e-3;
/** A way's key rounds its ends by less than this. */
const ON_ROAD_PX = 0.1;

/** Undefined if no road joins the two. */
function alongRoads(network: RoadNetwork, from: Place, to: Place): Corner[] | undefined {
  // These links are for this search alone, so the network stays as it is.
  const added = new Map<Corner, Corner[]>();
  const add = (a: Corner, b: Corner): void => void added.set(a, [...(added.get(a) ?? []), b]);
  const [entries, exits] = [network.across(from), network.across(to)];
  for (const entry of entries) add(from, entry);
  for (const exit of exits) add(exit, to);
  for (const entry of [from, ...entries]) for (const stop of network.stopsAround(entry)) add(entry, stop);
  for (const exit of [to, ...exits]) {
    for (const stop of network.stopsAround(exit)) add(stop, exit);
    for (const entry of [from, ...entries]) if (entry.stretch === exit.stretch) add(entry, exit);
  }
  const reached = shortestPaths<Corner & Partial<Stop>>(from, (node) =>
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
export function findWay(level: Level, blockRadius: number, from: Point, to: Point, maxLength = Infinity): Route {
  const start = { x: from.x, y: from.y };
  const [entry, goal] = [nearestPlace(level, from), nearestPlace(level, to)];
  const road = entry && goal && alongRoads(roadNetworkOf(level, blockRadius), entry, goal);
  const isOnRoad = entry !== undefined && distanceBetween(start, entry) <= ON_ROAD_PX;
  const points = road ? [start, ...road.slice(isOnRoad ? 1 : 0)] : [start, goal ?? start];
  return wayOf(level, keyOfWay(cutShort(withoutStraights(points), maxLength)));
}
