/** The shortest way that is known to a node: its length, and the node before. */
export interface Reached<Node> {
  node: Node;
  distance: number;
  before?: Node;
}

/** A binary heap that gives the nearest first. */
class Frontier<Item extends { distance: number }> {
  private readonly items: Item[] = [];

  add(item: Item): void {
    let index = this.items.length;
    for (
      let parent = (index - 1) >> 1;
      index > 0 && this.distanceAt(parent) > item.distance;
      parent = (index - 1) >> 1
    ) {
      this.items[index] = this.items[parent] as Item;
      index = parent;
    }
    this.items[index] = item;
  }

  take(): Item | undefined {
    const nearest = this.items[0];
    const last = this.items.pop();
    if (!last || last === nearest) return nearest;
    for (let index = 0; ;) {
      const left = 2 * index + 1;
      const child = this.distanceAt(left + 1) < this.distanceAt(left) ? left + 1 : left;
      const sinks = this.distanceAt(child) < last.distance;
      this.items[index] = sinks ? (this.items[child] as Item) : last;
      if (!sinks) return nearest;
      index = child;
    }
  }

  private distanceAt(index: number): number {
    return this.items[index]?.distance ?? Infinity;
  }
}

/** Dijkstra's search, up to `limit`. */
export function shortestPaths<Node>(
  start: Node,
  linksOf: (node: Node) => Iterable<readonly [to: Node, length: number]>,
  limit = Infinity,
): Map<Node, Reached<Node>> {
  const first: Reached<Node> = { node: start, distance: 0 };
  const best = new Map([[start, first]]);
  const frontier = new Frontier<Reached<Node>>();
  for (let reached: Reached<Node> | undefined = first; reached; reached = frontier.take()) {
    // A shorter way to it was found while this one waited.
    if (best.get(reached.node) !== reached) continue;
    for (const [node, length] of linksOf(reached.node)) {
      const distance: number = reached.distance + length;
      if (distance > limit || distance >= (best.get(node)?.distance ?? Infinity)) continue;
      const next: Reached<Node> = { node, distance, before: reached.node };
      best.set(node, next);
      frontier.add(next);
    }
  }
  return best;
}
