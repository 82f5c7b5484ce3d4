import type { Point, Rectangle } from '@holdline/shared/content/level';
import type { Pawn } from './components.ts';
import { distanceSquared } from './geometry.ts';

const SMALLEST_CELL_PX = 160;
const MAX_CELLS_A_SIDE = 128;
/** Sorting pawns into cells afresh costs more than looking this much further. */
const MAX_DRIFT_PX = 32;
const END = -1;
const NONE: readonly never[] = [];

/** Whatever is off the map counts as being in the nearest cell. Comparing is quicker here than `Math.min`. */
function cellAt(position: number, cells: number): number {
  return position >= cells ? cells - 1 : position > 0 ? position | 0 : 0;
}

/**
 * Finds the pawns near a point without looking at the rest, which keeps a tick's cost linear in their number.
 * It is derived from the list that it is given, and rebuilt when next asked after `invalidate`.
 */
export class Grid<Item extends Pawn> {
  private readonly cellsPerPx: number;
  private readonly columns: number;
  private readonly rows: number;
  /** For each cell, the index of its first item; for each item, the index of the next one in its cell. */
  private readonly first: Int32Array;
  private readonly next: number[] = [];
  private stale = true;
  /** How far any pawn can be from where it was when it was given its cell. */
  private driftPx = 0;

  constructor(
    private readonly bounds: Rectangle,
    private readonly items: readonly Item[],
  ) {
    this.cellsPerPx = 1 / Math.max(SMALLEST_CELL_PX, Math.max(bounds.width, bounds.height) / MAX_CELLS_A_SIDE);
    this.columns = Math.max(Math.ceil(bounds.width * this.cellsPerPx), 1);
    this.rows = Math.max(Math.ceil(bounds.height * this.cellsPerPx), 1);
    this.first = new Int32Array(this.columns * this.rows);
  }

  invalidate(): void {
    this.stale = true;
  }

  /** Call it when pawns have moved, with the furthest that any has gone. */
  drift(px: number): void {
    this.driftPx += px;
    if (this.driftPx > MAX_DRIFT_PX) this.stale = true;
  }

  /** Those in play that are no further than `radius` from the point, in no particular order. */
  within(point: Point, radius: number): readonly Item[] {
    if (this.stale) this.rebuild();
    let found: Item[] | undefined;
    const span = radius + this.driftPx;
    const left = this.column(point.x - span);
    const right = this.column(point.x + span);
    const bottom = this.row(point.y + span);
    for (let row = this.row(point.y - span); row <= bottom; row++) {
      for (let cell = row * this.columns + left; cell <= row * this.columns + right; cell++) {
        for (let index = this.first[cell] as number; index !== END; index = this.next[index] as number) {
          const item = this.items[index] as Item;
          if (distanceSquared(point, item) <= radius * radius && item.removal === null) (found ??= []).push(item);
        }
      }
    }
    return found ?? NONE;
  }

  private rebuild(): void {
    this.first.fill(END);
    for (let index = 0; index < this.items.length; index++) {
      const item = this.items[index] as Item;
      const cell = this.row(item.y) * this.columns + this.column(item.x);
      this.next[index] = this.first[cell] as number;
      this.first[cell] = index;
    }
    this.stale = false;
    this.driftPx = 0;
  }

  private column(x: number): number {
    return cellAt((x - this.bounds.x) * this.cellsPerPx, this.columns);
  }

  private row(y: number): number {
    return cellAt((y - this.bounds.y) * this.cellsPerPx, this.rows);
  }
}
