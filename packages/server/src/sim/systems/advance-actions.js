import { definitionOf, getAction } from '../actions/component.ts';
import { Work } from '../work-budget.ts';
function advance(world, owner) {
    const { ticking } = owner;
    if (ticking.length === 0)
        return;
    for (const tag of ticking) {
        const action = getAction(owner, tag);
        // An earlier call in this loop may have killed the owner or stopped this action.
        if (!action || owner.removal !== null)
            continue;
        world.budget.spend(Work.item * (ticking.length >> 3));
        if (!owner.ticking.includes(tag))
            continue;
        world.chain.enter();
        definitionOf(world, action).tick?.({ world, owner, action });
        world.chain.leave();
    }
}
export function advanceActions(world) {
    world.agenda.eachAwake(world, advance);
}
