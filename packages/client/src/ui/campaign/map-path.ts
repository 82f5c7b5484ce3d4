import type { Point } from '@holdline/shared/content/level';

/** How far a curve's handles reach, as a share of the way between a pin's two neighbours. */
const HANDLE = 1 / 6;

/** An SVG path for each leg of a smooth curve through the points. */
export function legsThrough(points: Point[]): string[] {
  return points.slice(1).map((to, index) => {
    const from = points[index] as Point;
    const [before, after] = [points[index - 1] ?? from, points[index + 2] ?? to];
    const leaving = `${from.x + (to.x - before.x) * HANDLE} ${from.y + (to.y - before.y) * HANDLE}`;
    const arriving = `${to.x - (after.x - from.x) * HANDLE} ${to.y - (after.y - from.y) * HANDLE}`;
    return `M${from.x} ${from.y}C${leaving} ${arriving} ${to.x} ${to.y}`;
  });
}
