import { times } from './geometry.ts';
import { at, picture, type Svg } from './svg.ts';

/** One cell of a sheet. Frames are drawn about a point in its middle column, `originY` from the top. */
export interface Cell {
  width: number;
  height: number;
  originY: number;
}

export interface Sheet {
  cell: Cell;
  rows: Svg[][];
}

const FRAMES = 8;

/** A row of frames, with `phase` running from 0 up to 1. */
export function cycle<Frame>(draw: (phase: number) => Frame, frames = FRAMES): Frame[] {
  return times(frames, (index) => draw(index / frames));
}

export function strip(cell: Cell, draw: (phase: number) => Svg[], frames = FRAMES): Sheet {
  return { cell, rows: [cycle((phase) => draw(phase).join(''), frames)] };
}

export function sheetPicture({ cell, rows }: Sheet): string {
  const frames = rows.flatMap((row, rowIndex) =>
    row.map((frame, column) => at({ x: (column + 0.5) * cell.width, y: rowIndex * cell.height + cell.originY }, frame)),
  );
  return picture(Math.max(...rows.map((row) => row.length)) * cell.width, rows.length * cell.height, ...frames);
}
