export type Xy = readonly [x: number, y: number];

const TURN = Math.PI * 2;

export function times<Item>(count: number, make: (index: number) => Item): Item[] {
  return Array.from({ length: count }, (_, index) => make(index));
}

/** A sine whose period is 1. */
export function wave(phase: number): number {
  return Math.sin(phase * TURN);
}

/** `turns` runs clockwise from three o'clock. */
export function polar(turns: number, radius: number): Xy {
  return [Math.cos(turns * TURN) * radius, Math.sin(turns * TURN) * radius];
}

export function distance([ax, ay]: Xy, [bx, by]: Xy): number {
  return Math.hypot(ax - bx, ay - by);
}

export function distanceToSegment(point: Xy, from: Xy, to: Xy): number {
  const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
  const along = ((point[0] - from[0]) * dx + (point[1] - from[1]) * dy) / (dx * dx + dy * dy || 1);
  const fraction = Math.min(1, Math.max(0, along));
  return distance(point, [from[0] + dx * fraction, from[1] + dy * fraction]);
}

/** A pseudo-random value in [0, 1) that depends only on the seeds, so that every build draws the same pictures. */
export function seededRandom(...seeds: number[]): number {
  let state = 0x9e3779b9;
  for (const seed of seeds) {
    state = Math.imul(state ^ Math.round(seed * 64), 0x85ebca6b);
    state = Math.imul(state ^ (state >>> 13), 0xc2b2ae35);
    state ^= state >>> 16;
  }
  return (state >>> 0) / 2 ** 32;
}

export function pick<Item>(items: readonly Item[], ...seeds: number[]): Item {
  return atWrapped(items, Math.floor(seededRandom(...seeds) * items.length));
}

/** The item at an index, which wraps around at both ends. */
export function atWrapped<Item>(items: readonly Item[], index: number): Item {
  const item = items.at(index % items.length);
  if (item === undefined) throw new Error('The list is empty');
  return item;
}
