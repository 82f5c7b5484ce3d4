import type { Level, Point, Waypoint } from '@holdline/shared/content/level';

export function distance(from: Point, to: Point): number {
  return Math.hypot(to.x - from.x, to.y - from.y);
}

export function byId(waypoints: Waypoint[]): Map<number, Waypoint> {
  return new Map(waypoints.map((waypoint) => [waypoint.id, waypoint]));
}

export function legsOf(waypoints: Waypoint[]): [from: Waypoint, to: Waypoint][] {
  const nodes = byId(waypoints);
  return waypoints.flatMap((from) =>
    from.next.flatMap((id): [Waypoint, Waypoint][] => {
      const to = nodes.get(id);
      return to ? [[from, to]] : [];
    }),
  );
}

export interface Walk {
  /** Every waypoint that was reached, each after those that it leads to. */
  reached: Waypoint[];
  /** The ids around each loop that was met. */
  loops: number[][];
}

const MAX_LOOPS = 20;

/** A depth-first search. It is not recursive, because a long route would overflow the call stack. */
export function walk(waypoints: Waypoint[], starts: number[]): Walk {
  const nodes = byId(waypoints);
  const result: Walk = { reached: [], loops: [] };
  const depths = new Map<number, number | 'done'>();
  const trail: { node: Waypoint; linksTaken: number }[] = [];
  const enter = (id: number): void => {
    const [node, depth] = [nodes.get(id), depths.get(id)];
    if (node && depth === undefined) depths.set(id, trail.push({ node, linksTaken: 0 }) - 1);
    if (typeof depth === 'number' && result.loops.length < MAX_LOOPS)
      result.loops.push(trail.slice(depth).map((step) => step.node.id));
  };
  for (const start of starts) {
    enter(start);
    for (let step = trail.at(-1); step; step = trail.at(-1)) {
      const next = step.node.next[step.linksTaken++];
      if (next !== undefined) enter(next);
      else {
        trail.pop();
        depths.set(step.node.id, 'done');
        result.reached.push(step.node);
      }
    }
  }
  return result;
}

/**
 * Returns the lengths in ascending order. Each fork can double the number of routes, so only the `most` shortest
 * are kept.
 */
export function routeLengths({ waypoints, starts }: Pick<Level, 'waypoints' | 'starts'>, most: number): number[] {
  const shortest = (lengths: number[]): number[] => lengths.sort((a, b) => a - b).slice(0, most);
  const onward = new Map<number, { node: Waypoint; lengths: number[] }>();
  for (const node of walk(waypoints, starts).reached) {
    const lengths = node.next.flatMap((id) => {
      const next = onward.get(id);
      const leg = next ? distance(node, next.node) : 0;
      return next?.lengths.map((length) => length + leg) ?? [];
    });
    onward.set(node.id, { node, lengths: node.next.length > 0 ? shortest(lengths) : [0] });
  }
  return shortest(starts.flatMap((id) => onward.get(id)?.lengths ?? []));
}
