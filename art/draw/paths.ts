import { seededRandom, distance, atWrapped, polar, times, type Xy } from './geometry.ts';

export function oval(x: number, y: number, radiusX: number, radiusY = radiusX): string {
  const half = `a${radiusX} ${radiusY} 0 1 0 `;
  return `M${x - radiusX} ${y}${half}${radiusX * 2} 0${half}${-radiusX * 2} 0Z`;
}

export function box(x: number, y: number, width: number, height: number, corner = 0): string {
  if (corner === 0) return `M${x} ${y}h${width}v${height}h${-width}Z`;
  const [across, down] = [width - corner * 2, height - corner * 2];
  const bend = (dx: number, dy: number): string => `a${corner} ${corner} 0 0 1 ${dx * corner} ${dy * corner}`;
  return `M${x + corner} ${y}h${across}${bend(1, 1)}v${down}${bend(-1, 1)}h${-across}${bend(-1, -1)}v${-down}${bend(1, -1)}Z`;
}

export function polygon(points: readonly Xy[]): string {
  return `M${points.flat().join(' ')}Z`;
}

export function star(x: number, y: number, points: number, outer: number, inner: number): string {
  return polygon(
    times(points * 2, (index) => {
      const [dx, dy] = polar(index / points / 2 - 0.25, index % 2 ? inner : outer);
      return [x + dx, y + dy];
    }),
  );
}

/** An oval with a scalloped edge, for foliage, smoke and clouds. */
export function cloud(x: number, y: number, radiusX: number, radiusY: number, lobes: number): string {
  const points = times(lobes, (index): Xy => {
    const [dx, dy] = polar((index + seededRandom(index, lobes, radiusX) * 0.45) / lobes, 1);
    return [x + dx * radiusX, y + dy * radiusY];
  });
  const arcs = points.map((from, index) => {
    const to = atWrapped(points, index + 1);
    const radius = distance(from, to) * 0.6;
    return `A${radius} ${radius} 0 0 1 ${to.join(' ')}`;
  });
  return `M${atWrapped(points, 0).join(' ')}${arcs.join('')}Z`;
}
