/** The shortest way that is known to a node: its length, and the node before. */
export interface Reached<Node> {
  distance: number;
  before?: Node;
}

/** Dijkstra's search, up to `limit`. It looks through its frontier for each node, as that of a road map is short. */
export function shortestPaths<Node>(
  start: Node,
  linksOf: (node: Node) => Iterable<readonly [to: Node, length: number]>,
  limit = Infinity,
): Map<Node, Reached<Node>> {
  const settled = new Map<Node, Reached<Node>>();
  const frontier = new Map<Node, Reached<Node>>([[start, { distance: 0 }]]);
  while (frontier.size > 0) {
    const [node, reached] = [...frontier].reduce((best, each) => (each[1].distance < best[1].distance ? each : best));
    frontier.delete(node);
    settled.set(node, reached);
    for (const [next, length] of linksOf(node)) {
      const distance = reached.distance + length;
      if (distance <= limit && !settled.has(next) && distance < (frontier.get(next)?.distance ?? Infinity))
        frontier.set(next, { distance, before: node });
    }
  }
  return settled;
}
