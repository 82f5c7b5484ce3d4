import { isPawn } from './components.ts';
import { firstAtLeast } from './sorted.ts';
/** Woken since the last tick ended, perhaps after the system that must answer had passed it by. */
const DISTURBED = -1;
export const AT_ONCE = 0;
/** Small enough for the list of ticks to stay one of plain integers. */
export const NEVER = 2 ** 30 - 1;
/**
 * When each entity next needs the systems' attention. Most spend most ticks waiting, and fetching one from memory
 * costs more than any rule does, so systems pass over those at rest without looking at them.
 * It isn't part of a snapshot: an entity that is woken early finds nothing to do, and rests again.
 */
export class Agenda {
    store;
    locator;
    /** The greatest speed at which any enemy has walked, which bounds how soon one can come near. */
    topSpeed = 0;
    /** For each of the store's entities. */
    wakeTicks = [];
    /** Those that are awake in this tick, as indexes in order, and how far the running loop has come through them. */
    awake = [];
    cursor = 0;
    constructor(store, locator) {
        this.store = store;
        this.locator = locator;
    }
    /** The store has a new last entity. */
    added() {
        this.awake.push(this.wakeTicks.length);
        this.wakeTicks.push(DISTURBED);
    }
    /** Only between `settle` and `open`. */
    removed(index) {
        this.wakeTicks.splice(index, 1);
    }
    /** Wakes those whose time has come. */
    open(tick) {
        const { wakeTicks, awake } = this;
        let count = 0;
        for (let index = 0; index < wakeTicks.length; index++)
            if (wakeTicks[index] <= tick)
                awake[count++] = index;
        while (awake.length > count)
            awake.pop();
        for (let pawn = this.firstPawn(); pawn; pawn = this.nextPawn())
            this.locator.locate(pawn);
    }
    /** It is visited for the rest of this tick, and all through the next. */
    wake(entity) {
        const index = this.store.indexOf(entity.id);
        if (index < 0)
            return;
        this.wakeTicks[index] = DISTURBED;
        const place = firstAtLeast(this.awake, index);
        if (this.awake[place] === index)
            return;
        if (isPawn(entity))
            this.locator.locate(entity);
        this.awake.splice(place, 0, index);
        if (place <= this.cursor)
            this.cursor++;
    }
    /** In id order. One that a visit wakes or adds is visited too, if its turn hasn't passed. */
    eachAwake(world, visit) {
        for (this.cursor = 0; this.cursor < this.awake.length; this.cursor++)
            visit(world, this.current());
    }
    /** With `nextPawn`, the same for pawns alone. A loop in the system itself is quicker than a callback for each. */
    firstPawn() {
        this.cursor = -1;
        return this.nextPawn();
    }
    nextPawn() {
        while (++this.cursor < this.awake.length) {
            const entity = this.current();
            if (isPawn(entity))
                return entity;
        }
        return undefined;
    }
    /** Puts to rest those that have been through a whole tick undisturbed. */
    settle(world, wakeTickOf) {
        for (const index of this.awake) {
            const isDisturbed = this.wakeTicks[index] === DISTURBED;
            this.wakeTicks[index] = isDisturbed ? AT_ONCE : wakeTickOf(world, this.store.all[index]) | 0;
        }
    }
    current() {
        return this.store.all[this.awake[this.cursor]];
    }
}
