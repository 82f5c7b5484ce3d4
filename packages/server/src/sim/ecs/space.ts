import type { Point, Rectangle } from '@holdline/shared/content/level';
import { distanceSquared } from '@holdline/shared/rules/geometry';
import { Work, type WorkBudget } from '../work-budget.ts';
import type { EntityStore } from './entity-store.ts';
import { Grid, GridLayout, type Cell, type Positioned } from './grid.ts';
import type { Query } from './query.ts';
import type { Scheduler } from './scheduler.ts';

/** Finds entities by position. It has a grid for each query, which keeps a tick's cost linear in their number. */
export class Space {
  private readonly layout: GridLayout;
  private readonly grids = new Map<Query, Grid<Positioned>>();

  constructor(
    bounds: Rectangle,
    private readonly entities: EntityStore,
    private readonly scheduler: Scheduler,
    private readonly budget: WorkBudget,
  ) {
    this.layout = new GridLayout(bounds);
  }

  /** The entities in play that match and are no further than `radius` from the centre, in id order. */
  within<Item extends Positioned>(query: Query<Item>, centre: Point, radius: number): Item[] {
    const found = this.unordered(query, centre, radius);
    return found.length > 1 ? found.sort((a, b) => a.id - b.id) : found;
  }

  /** The same, in an order that a restored world doesn't repeat. It is only for picking one, with ties going by id. */
  unordered<Item extends Positioned>(query: Query<Item>, centre: Point, radius: number): Item[] {
    const cells = this.cellsAround(query, centre, radius) ?? [{ items: [...this.entities.query(query)] }];
    const found: Item[] = [];
    for (const { items } of cells)
      for (const item of items) if (distanceSquared(centre, item.position) <= radius * radius) found.push(item);
    this.budget.spend(Work.call + Work.found * found.length);
    return found;
  }

  /** The cells that a circle may touch, or null if they are too many. */
  cellsAround<Item extends Positioned>(query: Query<Item>, centre: Point, radius: number): Cell<Item>[] | null {
    const cells = this.gridFor(query).cellsAround(centre, radius);
    if (cells) for (const { items } of cells) this.budget.spend(Work.item * (1 + items.length));
    return cells;
  }

  /**
   * Only for a walker's step at its own speed. Sleeping entities and clients have allowed for that step, so it doesn't
   * count as a write. For any other move, set the `position` component.
   */
  advance(entity: Positioned, x: number, y: number): void {
    const position: Point = entity.position;
    const indexBefore = this.layout.indexAt(position);
    position.x = x;
    position.y = y;
    if (this.layout.indexAt(position) !== indexBefore) for (const grid of this.grids.values()) grid.moved(entity);
  }

  private gridFor<Item extends Positioned>(query: Query<Item>): Grid<Item> {
    let grid = this.grids.get(query) as Grid<Item> | undefined;
    if (!grid) {
      grid = new Grid(this.layout, query, this.scheduler);
      this.grids.set(query, grid);
      this.entities.observe(query, grid);
    }
    return grid;
  }
}
