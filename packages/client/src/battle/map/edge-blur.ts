import { median } from '@holdline/shared/rules/numbers';
import { createContext2D, type Context2D } from '../pictures/canvas.ts';

/** The side of the map that a patch is on, along one axis. 0 is alongside the map. */
export type Side = -1 | 0 | 1;

export const SIDES: Side[] = [-1, 0, 1];

export type Colour = [red: number, green: number, blue: number];

/** The sampling size in map pixels. A smaller detail, such as a tuft of grass, counts as texture and is left alone. */
const CELL_PIXELS = 16;
/** Two cells count as different if any colour channel differs by more than this. */
const MAX_CONTRAST = 28;
/** The blur reaches this many cells to each side of a shape, and takes its colour from them. */
const SPREAD = 2;

/** Groups the strip's cells into lines that run from the map's edge inwards. A corner is a single line. */
function linesOf(cells: ImageData, across: Side, down: Side): Colour[][] {
  const { width, height, data } = cells;
  const order = (count: number, side: Side): number[] =>
    Array.from({ length: count }, (_, index) => (side > 0 ? count - 1 - index : index));
  const [xs, ys] = [order(width, across), order(height, down)];
  const at = (x: number, y: number): Colour => [...data.subarray((y * width + x) * 4).subarray(0, 3)] as Colour;
  if (across === 0) return xs.map((x) => ys.map((y) => at(x, y)));
  const rows = ys.map((y) => xs.map((x) => at(x, y)));
  return down === 0 ? rows : [rows.flat()];
}

export function contrast(a: Colour, b: Colour): number {
  return Math.max(Math.abs(a[0] - b[0]), Math.abs(a[1] - b[1]), Math.abs(a[2] - b[2]));
}

function isPlain(line: Colour[]): boolean {
  return line.every((cell) => contrast(cell, line[0] as Colour) <= MAX_CONTRAST);
}

/**
 * Paints over the shapes in an edge strip with the edge's colour, because mirroring the strip would repeat slices of
 * them. Plain ground, and a road or shore at right angles to the edge, mirror well and are kept.
 */
export function blurShapes(rim: Context2D, scale: number, across: Side, down: Side): void {
  const { width, height } = rim.canvas;
  const cells = createContext2D(width / scale / CELL_PIXELS, height / scale / CELL_PIXELS);
  const [columns, rows] = [cells.canvas.width, cells.canvas.height];
  cells.imageSmoothingQuality = 'high';
  cells.drawImage(rim.canvas, 0, 0, columns, rows);
  const lines = linesOf(cells.getImageData(0, 0, columns, rows), across, down);

  const pixels = lines.flatMap((_, index) => {
    const near = lines.slice(Math.max(index - SPREAD, 0), index + SPREAD + 1);
    const colour = [0, 1, 2].map((channel) => median(near.map(([edge]) => edge?.[channel] ?? 0)));
    return [...colour, near.every(isPlain) ? 0 : 255];
  });
  const cover = createContext2D(across === 0 ? columns : 1, down === 0 ? rows : 1);
  cover.putImageData(new ImageData(Uint8ClampedArray.from(pixels), cover.canvas.width), 0, 0);
  rim.resetTransform();
  rim.drawImage(cover.canvas, 0, 0, width, height);
}
