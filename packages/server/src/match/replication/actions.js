import { RepData } from '@holdline/shared/state/entity-state';
import { getAction } from '../../sim/actions/component.ts';
import { REPLICA } from '../../sim/components.ts';
import { trackedFactory } from '../delta/tracked.ts';
const newRepData = trackedFactory(RepData);
function copy(action, state) {
    state.running = action.running;
    state.instigator = action.instigator.id;
    state.startTick = action.startTick;
    state.durationTicks = action.durationTicks;
    state.cooldownUntilTick = action.cooldownUntilTick;
}
/** The RepData of every action of one world. */
export class ActionReplicator {
    homeOf;
    /** `homeOf` gives where an entity's RepData goes, if the entity is in the state. */
    constructor(homeOf) {
        this.homeOf = homeOf;
    }
    update(owner, tag, action) {
        if (getAction(owner, tag) !== action)
            return this.remove(owner, tag, action);
        const state = action[REPLICA] ?? this.add(owner, tag, action);
        if (state)
            copy(action, state);
    }
    addAll(owner) {
        for (const [tag, action] of Object.entries(owner.actions))
            this.update(owner, tag, action);
    }
    add(owner, tag, action) {
        const home = this.homeOf(owner);
        if (!home)
            return undefined;
        const state = newRepData();
        home.set(tag, state);
        action[REPLICA] = state;
        return state;
    }
    remove(owner, tag, action) {
        if (action[REPLICA])
            this.homeOf(owner)?.delete(tag);
        action[REPLICA] = undefined;
    }
}
