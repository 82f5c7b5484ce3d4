/** Keeps the call stack short. An action that is passed over here still answers the wound that came before. */
const MAX_DEPTH = 100;
/**
 * All that follows from one blow, command or timer. Each action of each owner fires at most once in it, so actions
 * that answer each other come to an end. It is empty between ticks, and so isn't part of a snapshot.
 */
export class Chain {
    depth = 0;
    fired = new Set();
    /** Put these two around whatever can set actions off. The outermost pair is the chain. */
    enter() {
        this.depth++;
    }
    leave() {
        if (--this.depth === 0 && this.fired.size > 0)
            this.fired.clear();
    }
    /** Whether the action may fire. If so, this was its one turn. */
    claim(action) {
        if (this.depth === 0)
            return true;
        if (this.depth > MAX_DEPTH || this.fired.has(action))
            return false;
        this.fired.add(action);
        return true;
    }
}
