import { TICKS_PER_SECOND } from '@holdline/shared/rules/time';
/** Work for each turn of the ticker: a tenth or a fifth of a core, and over forty times what a real battle needs. */
export const SHARE_PER_TURN = 400_000;
/** After this long with no late turn, a heavy match may try its full speed again. */
export const HELD_TURNS = 10 * TICKS_PER_SECOND;
/**
 * The work budget ends a battle that no server could run. One just inside it could still slow every other match, so
 * once the server is late it sits turns out instead. Only its pace changes, and never what happens in it.
 */
export class FairShare {
    debt = 0;
    spent = 0;
    lastTickCost = 0;
    heldTurns = 0;
    /** After each tick, with all that the battle has spent so far. */
    charge(spent) {
        this.lastTickCost = Math.max(spent - this.spent, 0);
        this.spent = spent;
        // Work that was done while there was room for it is not owed.
        this.debt = (this.heldTurns > 0 ? this.debt : 0) + this.lastTickCost;
    }
    /** Call once a turn. `ticksOwed` are those that were allowed and have yet to run. */
    allowsTick(isLate, ticksOwed) {
        this.debt = Math.max(this.debt - SHARE_PER_TURN, 0);
        this.heldTurns = isLate && this.lastTickCost > SHARE_PER_TURN ? HELD_TURNS : Math.max(this.heldTurns - 1, 0);
        return this.heldTurns === 0 || this.debt + ticksOwed * (this.lastTickCost - SHARE_PER_TURN) <= 0;
    }
}
