import type { Point, Rectangle } from '@holdline/shared/content/level';
import type { Pawn } from './components.ts';
import { distanceSquared } from './geometry.ts';
import type { Locator } from './locator.ts';
import { firstAtLeast } from './sorted.ts';
import { Work, type WorkBudget } from './work-budget.ts';
import type { World } from './world.ts';

const SMALLEST_CELL_PX = 160;
const MAX_CELLS_A_SIDE = 128;
/** Sorting pawns into cells afresh costs more than looking this much further. */
const MAX_DRIFT_PX = 32;
/** A course gives a position that is only nearly the true one, since it rounds differently. */
const SLACK_PX = 0.01;
/** A course is x and y as they would have been at tick 0, and how much each gains in a tick. */
const COURSE_LENGTH = 4;
const END = -1;
const NONE: readonly never[] = [];

/** Whatever is off the map counts as being in the nearest cell. Comparing is quicker here than `Math.min`. */
function cellAt(position: number, cells: number): number {
  return position >= cells ? cells - 1 : position > 0 ? position | 0 : 0;
}

/**
 * Finds the pawns near a point without looking at the rest, which keeps a tick's cost linear in their number.
 * It keeps each one's straight course in one flat list, and so fetches from memory only the pawns that it finds.
 */
export class Grid<Item extends Pawn> {
  private readonly cellsPerPx: number;
  private readonly columns: number;
  private readonly rows: number;
  /** These three are in id order. */
  private readonly items: Item[] = [];
  private readonly ids: number[] = [];
  private readonly courses: number[] = [];
  /** For each cell, the index of its first item; for each item, the index of the next one in its cell. */
  private readonly first: Int32Array;
  private readonly next: number[] = [];
  private stale = true;
  /** When the pawns were sorted into cells, and the longest step that any has taken since. */
  private sortedTick = 0;
  private longestStepPx = 0;

  constructor(
    private readonly bounds: Rectangle,
    private readonly locator: Locator,
    private readonly budget: WorkBudget,
  ) {
    this.cellsPerPx = 1 / Math.max(SMALLEST_CELL_PX, Math.max(bounds.width, bounds.height) / MAX_CELLS_A_SIDE);
    this.columns = Math.max(Math.ceil(bounds.width * this.cellsPerPx), 1);
    this.rows = Math.max(Math.ceil(bounds.height * this.cellsPerPx), 1);
    this.first = new Int32Array(this.columns * this.rows);
  }

  /** It counts as standing still until it is steered. */
  add(item: Item): void {
    this.items.push(item);
    this.ids.push(item.id);
    this.courses.push(item.x, item.y, 0, 0);
    this.stale = true;
  }

  remove(item: Item): void {
    const index = firstAtLeast(this.ids, item.id);
    this.items.splice(index, 1);
    this.ids.splice(index, 1);
    this.courses.splice(index * COURSE_LENGTH, COURSE_LENGTH);
    this.stale = true;
  }

  /** From where it now is, it goes this far each tick along a unit direction. Call it again before that changes. */
  steer(item: Item, dx: number, dy: number, stepPx: number): void {
    const { courses } = this;
    const at = firstAtLeast(this.ids, item.id) * COURSE_LENGTH;
    courses[at] = item.x - dx * stepPx * this.locator.tick;
    courses[at + 1] = item.y - dy * stepPx * this.locator.tick;
    courses[at + 2] = dx * stepPx;
    courses[at + 3] = dy * stepPx;
    if (stepPx > this.longestStepPx) this.longestStepPx = stepPx;
  }

  /** For a pawn that has gone further than its step. */
  invalidate(): void {
    this.stale = true;
  }

  /** Those in play that are no further than `radius` from the point, in no particular order. */
  within(point: Point, radius: number): readonly Item[] {
    if (this.stale || this.driftPx() > MAX_DRIFT_PX) this.sortIntoCells();
    const { x, y } = point;
    const loose = radius + SLACK_PX;
    const span = loose + this.driftPx();
    const left = this.column(x - span);
    const right = this.column(x + span);
    const bottom = this.row(y + span);
    let found: Item[] | undefined;
    let passed = 0;
    for (let row = this.row(y - span); row <= bottom; row++) {
      passed += right - left + 1;
      for (let cell = row * this.columns + left; cell <= row * this.columns + right; cell++) {
        for (let index = this.first[cell] as number; index !== END; index = this.next[index] as number) {
          passed++;
          if ((this.along(index, 0) - x) ** 2 + (this.along(index, 1) - y) ** 2 > loose * loose) continue;
          const item = this.items[index] as Item;
          this.locator.locate(item);
          if (item.removal !== null || distanceSquared(point, item) > radius * radius) continue;
          if (found) found.push(item);
          else found = [item];
        }
      }
    }
    this.budget.spend(Work.call + Work.item * passed + (found ? Work.found * found.length : 0));
    return found ?? NONE;
  }

  /** How far any pawn can be from where it was when it was given its cell. */
  private driftPx(): number {
    return this.longestStepPx * (this.locator.tick - this.sortedTick);
  }

  /** An item's x, which is axis 0, or its y. */
  private along(index: number, axis: 0 | 1): number {
    const at = index * COURSE_LENGTH + axis;
    return (this.courses[at] as number) + (this.courses[at + 2] as number) * this.locator.tick;
  }

  private sortIntoCells(): void {
    const { courses, first, next } = this;
    let longestSquared = 0;
    this.budget.spend(Work.item * (2 * this.ids.length + (first.length >> 4)));
    first.fill(END);
    for (let index = 0; index < this.ids.length; index++) {
      const cell = this.row(this.along(index, 1)) * this.columns + this.column(this.along(index, 0));
      next[index] = first[cell] as number;
      first[cell] = index;
      const at = index * COURSE_LENGTH;
      const squared = (courses[at + 2] as number) ** 2 + (courses[at + 3] as number) ** 2;
      if (squared > longestSquared) longestSquared = squared;
    }
    this.stale = false;
    this.sortedTick = this.locator.tick;
    this.longestStepPx = Math.sqrt(longestSquared);
  }

  private column(x: number): number {
    return cellAt((x - this.bounds.x) * this.cellsPerPx, this.columns);
  }

  private row(y: number): number {
    return cellAt((y - this.bounds.y) * this.cellsPerPx, this.rows);
  }
}

export function gridOf(world: World, kind: Pawn['kind']): Grid<Pawn> {
  return kind === 'enemy' ? world.enemyGrid : world.defenderGrid;
}
