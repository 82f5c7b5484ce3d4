import { commandStart, commandStop } from '../sim/commands.ts';
import { step } from '../sim/step.ts';
import { WorkBudgetExceeded } from '../sim/work-budget.ts';
const COMMANDS = { start: commandStart, stop: commandStop };
/** A journal that is still growing. It is saved many times over, so each entry is turned into JSON only once. */
export class JournalWriter {
    world;
    pieces = [];
    fromTick;
    spentBefore;
    constructor(world) {
        this.world = world;
        this.fromTick = world.data.tick;
        this.spentBefore = world.budget.spent;
    }
    /** A restore has to do the journal's work again, all at once. Past this much, a snapshot is saved instead. */
    get isTooLong() {
        const { budget } = this.world;
        return budget.spent - this.spentBefore > budget.most;
    }
    add(entry) {
        this.pieces.push(JSON.stringify(entry));
    }
    /** A `Journal`. */
    jsonUpTo(toTick) {
        const entries = this.pieces.join();
        this.pieces = entries ? [entries] : [];
        return `{"fromTick":${this.fromTick},"toTick":${toTick},"entries":[${entries}]}`;
    }
}
/** These touch the world only through `runCommand`, if at all. */
export const JOURNALLED_REQUESTS = new Set([
    'startAction',
    'stopAction',
    'seat',
    'clock',
    'active',
    'chat',
    'chatLog',
    'ping',
    'preview',
]);
export function runCommand(journal, world, commander, kind, given) {
    journal?.add([world.data.tick, commander.seat, kind, given]);
    return COMMANDS[kind](world, commander, given);
}
/** In full budgets. It is well over what `isTooLong` allows, since older versions saved journals of any length. */
const CATCH_UP_BUDGETS = 10;
/** Plays a restored world on to the journal's end. A journal that began from another snapshot is ignored. */
export function catchUp(world, { fromTick, toTick, entries }) {
    if (world.data.tick !== fromTick)
        return;
    const playTo = (tick) => {
        while (world.data.tick < tick && !world.data.outcome) {
            step(world);
            if (world.budget.spent > CATCH_UP_BUDGETS * world.budget.most)
                throw new WorkBudgetExceeded('the save needs more work to restore than one match may take');
        }
    };
    for (const [tick, seat, kind, given] of entries) {
        playTo(tick);
        const commander = world.store.commander(seat);
        if (commander && !world.data.outcome)
            COMMANDS[kind](world, commander, given);
    }
    playTo(toTick);
}
