import { distanceSquared } from './geometry.ts';
import { firstAtLeast } from './sorted.ts';
import { Work } from './work-budget.ts';
const SMALLEST_CELL_PX = 160;
const MAX_CELLS_A_SIDE = 128;
/** Sorting pawns into cells afresh costs more than looking this much further. */
const MAX_DRIFT_PX = 32;
/** A course gives a position that is only nearly the true one, since it rounds differently. */
const SLACK_PX = 0.01;
/** A course is x and y as they would have been at tick 0, and how much each gains in a tick. */
const COURSE_LENGTH = 4;
const END = -1;
const NONE = [];
/** Whatever is off the map counts as being in the nearest cell. Comparing is quicker here than `Math.min`. */
function cellAt(position, cells) {
    return position >= cells ? cells - 1 : position > 0 ? position | 0 : 0;
}
/**
 * Finds the pawns near a point without looking at the rest, which keeps a tick's cost linear in their number.
 * It keeps each one's straight course in one flat list, and so fetches from memory only the pawns that it finds.
 */
export class Grid {
    bounds;
    locator;
    budget;
    cellsPerPx;
    columns;
    rows;
    /** These three are in id order. */
    items = [];
    ids = [];
    courses = [];
    /** For each cell, the index of its first item; for each item, the index of the next one in its cell. */
    first;
    next = [];
    stale = true;
    /** When the pawns were sorted into cells, and the longest step that any has taken since. */
    sortedTick = 0;
    longestStepPx = 0;
    constructor(bounds, locator, budget) {
        this.bounds = bounds;
        this.locator = locator;
        this.budget = budget;
        this.cellsPerPx = 1 / Math.max(SMALLEST_CELL_PX, Math.max(bounds.width, bounds.height) / MAX_CELLS_A_SIDE);
        this.columns = Math.max(Math.ceil(bounds.width * this.cellsPerPx), 1);
        this.rows = Math.max(Math.ceil(bounds.height * this.cellsPerPx), 1);
        this.first = new Int32Array(this.columns * this.rows);
    }
    /** It counts as standing still until it is steered. */
    add(item) {
        this.items.push(item);
        this.ids.push(item.id);
        this.courses.push(item.x, item.y, 0, 0);
        this.stale = true;
    }
    remove(item) {
        const index = firstAtLeast(this.ids, item.id);
        this.items.splice(index, 1);
        this.ids.splice(index, 1);
        this.courses.splice(index * COURSE_LENGTH, COURSE_LENGTH);
        this.stale = true;
    }
    /** From where it now is, it goes this far each tick along a unit direction. Call it again before that changes. */
    steer(item, dx, dy, stepPx) {
        const { courses } = this;
        const at = firstAtLeast(this.ids, item.id) * COURSE_LENGTH;
        courses[at] = item.x - dx * stepPx * this.locator.tick;
        courses[at + 1] = item.y - dy * stepPx * this.locator.tick;
        courses[at + 2] = dx * stepPx;
        courses[at + 3] = dy * stepPx;
        if (stepPx > this.longestStepPx)
            this.longestStepPx = stepPx;
    }
    /** For a pawn that has gone further than its step. */
    invalidate() {
        this.stale = true;
    }
    /** Those in play that are no further than `radius` from the point, in no particular order. */
    within(point, radius) {
        if (this.stale || this.driftPx() > MAX_DRIFT_PX)
            this.sortIntoCells();
        const { x, y } = point;
        const loose = radius + SLACK_PX;
        const span = loose + this.driftPx();
        const left = this.column(x - span);
        const right = this.column(x + span);
        const bottom = this.row(y + span);
        let found;
        let passed = 0;
        for (let row = this.row(y - span); row <= bottom; row++) {
            passed += right - left + 1;
            for (let cell = row * this.columns + left; cell <= row * this.columns + right; cell++) {
                for (let index = this.first[cell]; index !== END; index = this.next[index]) {
                    passed++;
                    if ((this.along(index, 0) - x) ** 2 + (this.along(index, 1) - y) ** 2 > loose * loose)
                        continue;
                    const item = this.items[index];
                    this.locator.locate(item);
                    if (item.removal !== null || distanceSquared(point, item) > radius * radius)
                        continue;
                    if (found)
                        found.push(item);
                    else
                        found = [item];
                }
            }
        }
        this.budget.spend(Work.call + Work.item * passed + (found ? Work.found * found.length : 0));
        return found ?? NONE;
    }
    /** How far any pawn can be from where it was when it was given its cell. */
    driftPx() {
        return this.longestStepPx * (this.locator.tick - this.sortedTick);
    }
    /** An item's x, which is axis 0, or its y. */
    along(index, axis) {
        const at = index * COURSE_LENGTH + axis;
        return this.courses[at] + this.courses[at + 2] * this.locator.tick;
    }
    sortIntoCells() {
        const { courses, first, next } = this;
        let longestSquared = 0;
        this.budget.spend(Work.item * (2 * this.ids.length + (first.length >> 4)));
        first.fill(END);
        for (let index = 0; index < this.ids.length; index++) {
            const cell = this.row(this.along(index, 1)) * this.columns + this.column(this.along(index, 0));
            next[index] = first[cell];
            first[cell] = index;
            const at = index * COURSE_LENGTH;
            const squared = courses[at + 2] ** 2 + courses[at + 3] ** 2;
            if (squared > longestSquared)
                longestSquared = squared;
        }
        this.stale = false;
        this.sortedTick = this.locator.tick;
        this.longestStepPx = Math.sqrt(longestSquared);
    }
    column(x) {
        return cellAt((x - this.bounds.x) * this.cellsPerPx, this.columns);
    }
    row(y) {
        return cellAt((y - this.bounds.y) * this.cellsPerPx, this.rows);
    }
}
export function gridOf(world, kind) {
    return kind === 'enemy' ? world.enemyGrid : world.defenderGrid;
}
