import type { Level, Point, Waypoint } from '../content/level.ts';
import { distanceBetween, isWithin } from './geometry.ts';
import { nearestOn, placeOn, stretchesOf, type Place, type Stretch } from './roads.ts';
import { shortestPaths } from './shortest-paths.ts';

/** What a level may have in a pack with heroes. Each client builds the network, and searches it for each order. */
export const MAX_STRETCHES = 2000;
export const MAX_JOINS = 5000;
/** Pairs of a waypoint and a stretch within the block radius of it. Each is a join, or takes a search to rule out. */
const MAX_NEAR_PAIRS = 200_000;

/** A road is near itself all along its length. Two places are joined only if it takes more block radii than this between them. */
const DETOUR_RADII = 2;

/** A way's key rounds its ends, so a hero that is this near a road is on it. */
export const ON_ROAD_PX = 0.2;

/** A waypoint, or an end of a join. */
export interface Stop extends Point {
  waypoint?: Waypoint;
  links: Stop[];
}

function link(a: Stop, b: Stop): void {
  a.links.push(b);
  b.links.push(a);
}

/** Where two stretches cross, if they do so away from their ends. */
function crossingOf(a: Stretch, b: Stretch): [Place, Place] | undefined {
  if (a.to === b.from || a.from === b.to || a.from === b.from || a.to === b.to) return undefined;
  const sine = a.dx * b.dy - a.dy * b.dx;
  const alongA = ((b.x - a.x) * b.dy - (b.y - a.y) * b.dx) / sine;
  const alongB = ((b.x - a.x) * a.dy - (b.y - a.y) * a.dx) / sine;
  const isInside = alongA > 0 && alongA < a.length && alongB > 0 && alongB < b.length;
  return isInside ? [placeOn(a, alongA), placeOn(b, alongB)] : undefined;
}

/** A quick test that passes over most stretches: the point is this near the box around it. */
function mayBeWithin({ from, to }: Stretch, { x, y }: Point, reach: number): boolean {
  return (
    x >= Math.min(from.x, to.x) - reach &&
    x <= Math.max(from.x, to.x) + reach &&
    y >= Math.min(from.y, to.y) - reach &&
    y <= Math.max(from.y, to.y) + reach
  );
}

/** A level's roads as heroes walk them: in both directions, and joined where they cross or come near each other. */
export class RoadNetwork {
  /** It stops counting just past `MAX_JOINS`. Roads that pass `MAX_NEAR_PAIRS` count as that many too. */
  joins = 0;
  private readonly stretches: readonly Stretch[];
  /** For each stretch, in order along it. */
  private readonly stops = new Map<Stretch, { along: number; stop: Stop }[]>();
  /** Each waypoint's neighbours along the roads as they are drawn, with no joins. */
  private readonly neighbours = new Map<Waypoint, [Waypoint, number][]>();
  /** Each waypoint as a place on one of its stretches. */
  private readonly corners: Place[] = [];

  constructor(
    level: Level,
    readonly radius: number,
  ) {
    this.stretches = stretchesOf(level);
    this.addWaypoints();
    if (this.isTooDense()) this.joins = MAX_JOINS + 1;
    else this.addJoins();
    for (const stops of this.stops.values()) {
      stops.sort((a, b) => a.along - b.along);
      for (const [index, { stop }] of stops.entries()) if (index > 0) link(stops[index - 1]?.stop ?? stop, stop);
    }
  }

  /** What one search may have to look at. */
  get size(): number {
    return this.stretches.length + 2 * this.joins;
  }

  /** The nearest place of each stretch that comes within the block radius. */
  placesNear(point: Point): Place[] {
    const places: Place[] = [];
    for (const stretch of this.stretches) {
      const place = mayBeWithin(stretch, point, this.radius + ON_ROAD_PX) && nearestOn(stretch, point);
      if (place && isWithin(point, place, this.radius)) places.push(place);
    }
    return places;
  }

  /** The places on other roads that a hero can step across to from here. */
  across(place: Place): Place[] {
    const near = this.placesNear(place).filter(({ stretch }) => stretch !== place.stretch);
    if (near.length === 0) return near;
    const limit = DETOUR_RADII * this.radius;
    const reached = shortestPaths<Waypoint | Place>(place, (node) => this.roadLinksOf(node), limit);
    const byRoad = (end: Waypoint, rest: number): number => (reached.get(end)?.distance ?? Infinity) + rest;
    return near.filter((other) => {
      const { from, to, length } = other.stretch;
      const detour = Math.min(byRoad(from, other.along), byRoad(to, length - other.along));
      // Where roads overlap, a hero is on both, however near their fork is.
      return detour > (isWithin(place, other, ON_ROAD_PX) ? DETOUR_RADII * ON_ROAD_PX : limit);
    });
  }

  /** The stops on either side of a place. */
  stopsAround({ stretch, along }: Place): Stop[] {
    const stops = this.stops.get(stretch) ?? [];
    const after = stops.findIndex((each, index) => index > 0 && each.along >= along);
    return stops.slice(after - 1, after + 1).map(({ stop }) => stop);
  }

  private addWaypoints(): void {
    const made = new Map<Waypoint, Stop>();
    for (const stretch of this.stretches) {
      const ends = [stretch.from, stretch.to].map((waypoint, index) => {
        const along = index * stretch.length;
        let stop = made.get(waypoint);
        if (!stop) {
          made.set(waypoint, (stop = { x: waypoint.x, y: waypoint.y, waypoint, links: [] }));
          this.neighbours.set(waypoint, []);
          this.corners.push(placeOn(stretch, along));
        }
        this.neighbours.get(waypoint)?.push([index === 0 ? stretch.to : stretch.from, stretch.length]);
        return { along, stop };
      });
      this.stops.set(stretch, ends);
    }
  }

  private isTooDense(): boolean {
    let pairs = 0;
    return this.corners.some((corner) => (pairs += this.placesNear(corner).length) > MAX_NEAR_PAIRS);
  }

  private addJoins(): void {
    for (const [a, b] of this.findJoins()) {
      if (++this.joins > MAX_JOINS) break;
      link(this.stopAt(a), this.stopAt(b));
    }
  }

  /** Two stretches that don't cross are nearest each other at an end of one of them. */
  private *findJoins(): Iterable<[Place, Place]> {
    for (const [index, a] of this.stretches.entries()) {
      for (const b of this.stretches.slice(index + 1)) {
        const crossing = crossingOf(a, b);
        if (crossing) yield crossing;
      }
    }
    for (const place of this.corners) for (const other of this.across(place)) yield [place, other];
  }

  private stopAt({ x, y, stretch, along }: Place): Stop {
    const stops = this.stops.get(stretch) ?? [];
    let found = stops.find((each) => each.along === along);
    if (!found) stops.push((found = { along, stop: { x, y, links: [] } }));
    return found.stop;
  }

  private roadLinksOf(node: Waypoint | Place): [Waypoint, number][] {
    if (!('stretch' in node)) return this.neighbours.get(node) ?? [];
    return [node.stretch.from, node.stretch.to].map((end) => [end, distanceBetween(node, end)]);
  }
}

const networks = new WeakMap<Level, RoadNetwork>();

export function roadNetworkOf(level: Level, blockRadius: number): RoadNetwork {
  let network = networks.get(level);
  if (network?.radius !== blockRadius) networks.set(level, (network = new RoadNetwork(level, blockRadius)));
  return network;
}
