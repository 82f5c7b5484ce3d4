import { distanceToSegment, atWrapped, times, type Xy } from '../draw/geometry.ts';
import { polygon } from '../draw/paths.ts';

export const TILE = 64;
/** Each tile is drawn this far past its edges, so that scaling a sheet shows no seams. */
export const BLEED = 2;

/** A signed distance field over one tile: negative inside a shape and positive outside. */
export type Field = (x: number, y: number) => number;

const SQUARE: Xy[] = [
  [0, 0],
  [1, 0],
  [1, 1],
  [0, 1],
];
const STEP = 2;
const TOLERANCE = 0.25;
const SAMPLES = (TILE + BLEED * 2) / STEP + 1;

/** Drops the points that lie on a line between their neighbours. */
function simplify(points: Xy[]): Xy[] {
  const [first, last] = [atWrapped(points, 0), atWrapped(points, -1)];
  const gaps = points.map((point) => distanceToSegment(point, first, last));
  const widest = Math.max(...gaps);
  if (widest < TOLERANCE) return [first];
  const split = gaps.indexOf(widest);
  return [...simplify(points.slice(0, split + 1)), ...simplify(points.slice(split))];
}

/** The outline of a field's inside as path data, by marching squares. A ring of outside samples closes every loop. */
export function contour(field: Field): string {
  const position = (index: number): number => index * STEP - BLEED;
  const samples = times(SAMPLES, (row) => times(SAMPLES, (column) => field(position(column), position(row))));
  const value = ([column, row]: Xy): number => samples[row]?.[column] ?? Infinity;
  const crossing = (inside: Xy, outside: Xy): Xy => {
    const fraction = value(inside) / (value(inside) - value(outside));
    const along = (axis: 0 | 1): number => position(inside[axis] + (outside[axis] - inside[axis]) * fraction);
    return [along(0), along(1)];
  };

  const links = new Map<string, { point: Xy; next: string }>();
  for (let row = -1; row < SAMPLES; row++) {
    for (let column = -1; column < SAMPLES; column++) {
      const corners = SQUARE.map(([x, y]): Xy => [column + x, row + y]);
      if (new Set(corners.map((corner) => value(corner) < 0)).size === 1) continue;
      const isInside = (index: number): boolean => value(atWrapped(corners, index)) < 0;
      for (let leave = 0; leave < 4; leave++) {
        if (!isInside(leave) || isInside(leave + 1)) continue;
        let enter = leave + 2;
        while (!isInside(enter)) enter++;
        const [inside, outside] = [atWrapped(corners, leave), atWrapped(corners, leave + 1)];
        const next = [atWrapped(corners, enter), atWrapped(corners, enter - 1)].join();
        links.set([inside, outside].join(), { point: crossing(inside, outside), next });
      }
    }
  }

  let path = '';
  for (const start of links.keys()) {
    const loop: Xy[] = [];
    for (let key = start, link = links.get(key); link; key = link.next, link = links.get(key)) {
      loop.push(link.point);
      links.delete(key);
    }
    path += polygon(simplify([...loop, atWrapped(loop, 0)]));
  }
  return path;
}
