import { Work } from './work-budget.ts';
/** Listeners run at once, in the order that they were added. */
export class EventBus {
    budget;
    listeners;
    /** Set once the world that holds this bus exists. */
    world;
    constructor(first, budget) {
        this.budget = budget;
        // Adding to a spread copy would give each bus a shape of its own, and V8's caches would miss on every event.
        this.listeners = Object.assign({}, first);
    }
    /** Returns the function that stops listening. */
    on(type, listener) {
        const table = this.listeners;
        table[type] = [...(table[type] ?? []), listener];
        return () => {
            table[type] = table[type]?.filter((other) => other !== listener);
        };
    }
    /** Credits change every tick, and seldom with anyone to tell. */
    get hearsResources() {
        return this.listeners.resourceChanged !== undefined;
    }
    emit(type, event) {
        this.budget.spend(Work.event);
        const listeners = this.listeners[type];
        if (listeners)
            for (const listener of listeners)
                listener(event, this.world);
    }
}
