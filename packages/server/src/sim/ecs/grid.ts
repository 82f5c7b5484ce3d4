import type { Point, Rectangle } from '@holdline/shared/content/level';
import type { With } from '../entity.ts';
import type { Observer, Part } from './entity-store.ts';
import type { Query } from './query.ts';
import type { Scheduler, Sleepers } from './scheduler.ts';

const SMALLEST_CELL_PX = 160;
/** Cells grow on a map that would have more than about this many, whatever its shape. */
const MAX_CELLS = 16_384;
/** A wider search goes through the query's list instead. */
const MAX_CELLS_A_SEARCH = 100;

export type Positioned = With<'position'>;

/** Divides the map into square cells. A point off the map is in the nearest cell. */
export class GridLayout {
  readonly columns: number;
  readonly rows: number;
  private readonly cellsPerPx: number;

  constructor(private readonly bounds: Rectangle) {
    const { width, height } = bounds;
    const cellPx = Math.max(
      SMALLEST_CELL_PX,
      Math.sqrt((width * height) / MAX_CELLS),
      Math.max(width, height) / MAX_CELLS,
    );
    this.cellsPerPx = 1 / cellPx;
    this.columns = Math.max(Math.ceil(bounds.width * this.cellsPerPx), 1);
    this.rows = Math.max(Math.ceil(bounds.height * this.cellsPerPx), 1);
  }

  indexAt({ x, y }: Point): number {
    return this.rowAt(y) * this.columns + this.columnAt(x);
  }

  columnAt(x: number): number {
    return Math.min(Math.max((x - this.bounds.x) * this.cellsPerPx, 0), this.columns - 1) | 0;
  }

  rowAt(y: number): number {
    return Math.min(Math.max((y - this.bounds.y) * this.cellsPerPx, 0), this.rows - 1) | 0;
  }
}

export interface Cell<Item> {
  readonly items: Item[];
  /** They are woken when an entity enters, or when one inside changes its motion or a component that the grid's query names. */
  readonly sleepers: Sleepers;
}

/** The entities that match one query, by cell. */
export class Grid<Item extends Positioned> implements Observer<Item> {
  private readonly cells: (Cell<Item> | undefined)[] = [];
  private readonly cellOf = new Map<Item, Cell<Item>>();

  constructor(
    private readonly layout: GridLayout,
    private readonly query: Query<Item>,
    private readonly scheduler: Scheduler,
  ) {}

  /** The cells that a circle may touch, or null if they are too many. */
  cellsAround({ x, y }: Point, radius: number): Cell<Item>[] | null {
    const { layout } = this;
    const left = layout.columnAt(x - radius);
    const right = layout.columnAt(x + radius);
    const top = layout.rowAt(y - radius);
    const bottom = layout.rowAt(y + radius);
    if ((right - left + 1) * (bottom - top + 1) > MAX_CELLS_A_SEARCH) return null;
    const cells: Cell<Item>[] = [];
    for (let row = top; row <= bottom; row++)
      for (let column = left; column <= right; column++) cells.push(this.cell(row * layout.columns + column));
    return cells;
  }

  add(item: Item): void {
    const cell = this.cell(this.layout.indexAt(item.position));
    cell.items.push(item);
    this.cellOf.set(item, cell);
    this.scheduler.wakeAll(cell.sleepers);
  }

  delete(item: Item): void {
    const { items } = this.cellOf.get(item) as Cell<Item>;
    items.splice(items.indexOf(item), 1);
    this.cellOf.delete(item);
  }

  changed(item: Item, part: Part): void {
    if (part === 'position') this.moved(item);
    else if (part === 'walker' || (part && part !== 'tags' && this.query.names(part)))
      this.scheduler.wakeAll((this.cellOf.get(item) as Cell<Item>).sleepers);
  }

  /** Puts it in the cell that it is now in, if it is in this grid at all. */
  moved(item: Item): void {
    if (!this.cellOf.has(item)) return;
    this.delete(item);
    this.add(item);
  }

  private cell(index: number): Cell<Item> {
    return (this.cells[index] ??= { items: [], sleepers: new Set() });
  }
}
