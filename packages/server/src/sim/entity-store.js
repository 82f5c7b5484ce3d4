import { Agenda } from './agenda.ts';
import { isPawn } from './components.ts';
import { firstAtLeast } from './sorted.ts';
const RECENT_MASK = 63;
function drop(list, entity) {
    const index = list.indexOf(entity);
    if (index >= 0)
        list.splice(index, 1);
}
/**
 * Entities in id order, and the views that systems loop over. Lists only grow at the end during a tick, and a
 * component is a field of its entity, so no change made inside a loop can make it skip or repeat an entity.
 */
export class EntityStore {
    all;
    locator;
    pawns = [];
    defenders = [];
    enemies = [];
    commanders = [];
    agenda;
    /** Searching these few numbers fetches less from memory than a map does. */
    ids = [];
    /** Those last asked for, by the low bits of their ids: most questions are about the same few targets. */
    recent = Array(RECENT_MASK + 1).fill(undefined);
    removed;
    /** `all` is the world's own list, which the store keeps up to date. */
    constructor(all, locator) {
        this.all = all;
        this.locator = locator;
        this.agenda = new Agenda(this, locator);
        for (const entity of all)
            this.index(entity);
        this.removed = all.filter((entity) => entity.removal !== null);
    }
    add(entity) {
        this.all.push(entity);
        this.index(entity);
    }
    /** Its place in `all`, or -1. */
    indexOf(id) {
        const { ids } = this;
        const index = firstAtLeast(ids, id);
        return index < ids.length && ids[index] === id ? index : -1;
    }
    /** The defender or enemy with this id, if it is still in play. */
    pawn(id) {
        let entity = this.recent[id & RECENT_MASK];
        if (entity?.id !== id) {
            const index = this.indexOf(id);
            if (index < 0)
                return undefined;
            entity = this.recent[id & RECENT_MASK] = this.all[index];
        }
        if (entity.removal !== null || !isPawn(entity))
            return undefined;
        this.locator.locate(entity);
        return entity;
    }
    commander(seat) {
        for (const commander of this.commanders)
            if (commander.seat === seat && !commander.removal)
                return commander;
        return undefined;
    }
    /** Takes an entity out of play. It stays in the lists until `sweep`. */
    markRemoved(entity, removal) {
        if (isPawn(entity))
            this.locator.locate(entity);
        entity.removal = removal;
        this.removed.push(entity);
    }
    /** Lets go of those that have left play, and returns them. */
    sweep() {
        const { removed } = this;
        if (removed.length > 0)
            this.removed = [];
        for (const entity of removed) {
            const index = this.indexOf(entity.id);
            this.all.splice(index, 1);
            this.ids.splice(index, 1);
            this.agenda.removed(index);
            for (const list of [this.pawns, this.defenders, this.enemies, this.commanders])
                drop(list, entity);
        }
        return removed;
    }
    index(entity) {
        this.ids.push(entity.id);
        this.agenda.added();
        if (isPawn(entity))
            this.pawns.push(entity);
        if (entity.kind === 'defender')
            this.defenders.push(entity);
        else if (entity.kind === 'enemy')
            this.enemies.push(entity);
        else if (entity.kind === 'commander')
            this.commanders.push(entity);
    }
}
