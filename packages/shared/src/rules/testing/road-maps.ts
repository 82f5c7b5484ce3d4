// Levels that are only roads, and a slow reference that shares no code with the search.

export const at = (x, y) => ({ x, y });
export const gap = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

/** Each waypoint is `[id, x, y, ...next]`. */
export function levelOfWaypoints(...rows) {
  const waypoints = rows.map(([id, x, y, ...next]) => ({ id, x, y, next }));
  return { waypoints, starts: [waypoints[0].id] };
}

/** Each road is a list of `[x, y]`, and shares no waypoint with the others. */
export function levelOfRoads(...roads) {
  let id = 0;
  return levelOfWaypoints(
    ...roads.flatMap((road) => road.map(([x, y], index) => [++id, x, y, ...(index + 1 < road.length ? [id + 1] : [])])),
  );
}

/** For each link, points that are at most `step` apart. Links that share a waypoint share its point. */
export function sampleRoads({ waypoints }, step) {
  const ends = new Map(waypoints.map(({ id, x, y }) => [id, { x, y, near: [] }]));
  return waypoints.flatMap(({ id, next }) =>
    next.map((to) => {
      const [a, b] = [ends.get(id), ends.get(to)];
      const count = Math.max(Math.ceil(gap(a, b) / step), 1);
      const between = Array.from({ length: count - 1 }, (_, n) => ({
        x: a.x + ((b.x - a.x) * (n + 1)) / count,
        y: a.y + ((b.y - a.y) * (n + 1)) / count,
        near: [],
      }));
      const samples = [a, ...between, b];
      for (let n = 0; n < count; n++) connect(samples[n], samples[n + 1]);
      return samples;
    }),
  );
}

export function connect(a, b, length = gap(a, b)) {
  a.near.push([b, length]);
  b.near.push([a, length]);
}

export const nearestSample = (samples, point) =>
  samples.reduce((best, each) => (gap(each, point) < gap(best, point) ? each : best));

/** Relaxes links until nothing improves. Infinity if nothing joins the two. */
export function sampledDistance(from, to) {
  const best = new Map([[from, 0]]);
  const queue = new Set([from]);
  for (const sample of queue) {
    queue.delete(sample);
    for (const [next, length] of sample.near) {
      if (best.get(sample) + length >= (best.get(next) ?? Infinity) - 1e-9) continue;
      best.set(next, best.get(sample) + length);
      queue.add(next);
    }
  }
  return best.get(to) ?? Infinity;
}

/** Maps with as many links or joins as a pack may have, in the shapes that are hardest to build or search. */
export function hardMaps(links, joins) {
  const range = (count) => [...Array(count).keys()];
  const side = Math.floor(Math.sqrt(joins));
  const far = 100 * side;
  const spokes = range(links).map((n) => [n + 2, 20_000 * Math.cos(n), 20_000 * Math.sin(n)]);
  return {
    zigzag: levelOfRoads(range(links + 1).map((n) => [50 * n, 50 * (n % 2)])),
    grid: levelOfRoads(
      ...range(side).flatMap((n) => [[-50, far].map((x) => [x, 100 * n]), [-50, far].map((y) => [100 * n, y])]),
      range(links - 2 * side + 1).map((n) => [far + 50 * n, 0]),
    ),
    crumbs: levelOfRoads(range(links + 1).map((n) => [0.9 * n, 0])),
    star: levelOfWaypoints([1, 0, 0, ...spokes.map(([id]) => id)], ...spokes),
  };
}
