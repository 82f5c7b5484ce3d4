import type { Level, Point, Waypoint } from '../content/level.ts';
import { distanceBetween } from './geometry.ts';
import { nearestOn, placeOn, stretchesOf, type Place, type Stretch } from './roads.ts';
import { shortestPaths } from './shortest-paths.ts';

/** What a level may have in a pack with heroes. Each client builds the network, and searches it for each order. */
export const MAX_STRETCHES = 2000;
export const MAX_JOINS = 5000;

/** A road is near itself all along its length. Two places are joined only if it takes more block radii than this between them. */
const DETOUR_RADII = 2;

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
  const sine = a.dx * b.dy - a.dy * b.dx;
  const alongA = ((b.x - a.x) * b.dy - (b.y - a.y) * b.dx) / sine;
  const alongB = ((b.x - a.x) * a.dy - (b.y - a.y) * a.dx) / sine;
  const isInside = alongA > 0 && alongA < a.length && alongB > 0 && alongB < b.length;
  return isInside ? [placeOn(a, alongA), placeOn(b, alongB)] : undefined;
}

/** A level's roads as heroes walk them: in both directions, and joined where they cross or come near each other. */
export class RoadNetwork {
  /** It stops counting just past `MAX_JOINS`. */
  joins = 0;
  private readonly stretches: readonly Stretch[];
  /** For each stretch, in order along it. */
  private readonly stops = new Map<Stretch, { along: number; stop: Stop }[]>();
  private readonly touching = new Map<Waypoint, Stretch[]>();

  constructor(
    level: Level,
    readonly radius: number,
  ) {
    this.stretches = stretchesOf(level);
    this.addWaypoints();
    for (const [a, b] of this.findJoins()) {
      if (++this.joins > MAX_JOINS) break;
      link(this.stopAt(a), this.stopAt(b));
    }
    for (const stops of this.stops.values()) {
      stops.sort((a, b) => a.along - b.along);
      for (const [index, { stop }] of stops.entries()) if (index > 0) link(stops[index - 1]?.stop ?? stop, stop);
    }
  }

  /** What one search may have to look at. */
  get size(): number {
    return this.stretches.length + 2 * this.joins;
  }

  /** The places on other roads that a hero can step across to from here. */
  across(place: Place): Place[] {
    const near = this.stretches
      .filter((stretch) => stretch !== place.stretch)
      .map((stretch) => nearestOn(stretch, place))
      .filter((other) => distanceBetween(place, other) <= this.radius);
    if (near.length === 0) return near;
    const limit = DETOUR_RADII * this.radius;
    const reached = shortestPaths<Waypoint | Place>(place, (node) => this.roadLinksOf(node), limit);
    const byRoad = (end: Waypoint, rest: number): number => (reached.get(end)?.distance ?? Infinity) + rest;
    return near.filter(
      ({ stretch: { from, to, length }, along }) => Math.min(byRoad(from, along), byRoad(to, length - along)) > limit,
    );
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
        const stop = made.get(waypoint) ?? { x: waypoint.x, y: waypoint.y, waypoint, links: [] };
        made.set(waypoint, stop);
        this.touching.set(waypoint, [...(this.touching.get(waypoint) ?? []), stretch]);
        return { along: index * stretch.length, stop };
      });
      this.stops.set(stretch, ends);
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
    for (const [waypoint, [stretch]] of this.touching) {
      const place = stretch && placeOn(stretch, waypoint === stretch.from ? 0 : stretch.length);
      if (place) for (const other of this.across(place)) yield [place, other];
    }
  }

  private stopAt({ x, y, stretch, along }: Place): Stop {
    const stops = this.stops.get(stretch) ?? [];
    let found = stops.find((each) => each.along === along);
    if (!found) stops.push((found = { along, stop: { x, y, links: [] } }));
    return found.stop;
  }

  /** Along the roads as they are drawn, with no joins. */
  private roadLinksOf(node: Waypoint | Place): [Waypoint, number][] {
    const stretches = 'stretch' in node ? [node.stretch] : (this.touching.get(node) ?? []);
    return stretches.flatMap(({ from, to }) => [from, to]).map((end) => [end, distanceBetween(node, end)]);
  }
}

const networks = new WeakMap<Level, RoadNetwork>();

export function roadNetworkOf(level: Level, blockRadius: number): RoadNetwork {
  let network = networks.get(level);
  if (network?.radius !== blockRadius) networks.set(level, (network = new RoadNetwork(level, blockRadius)));
  return network;
}
