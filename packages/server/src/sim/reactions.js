import { actionsOf, definitionOf, getAction, stopAction } from './actions/component.ts';
import { landSwing } from './actions/swing.ts';
import { onHealthChanged } from './combat/health.ts';
import { Attribute } from './attributes/sets.ts';
function onAttributeChanged(change, world) {
    const owner = change.entity;
    if (change.tag === Attribute.Health)
        onHealthChanged(world, owner, change);
    if (owner.listening.length === 0)
        return;
    world.chain.enter();
    for (const tag of owner.listening) {
        const action = getAction(owner, tag);
        if (action)
            definitionOf(world, action).onAttributeChanged?.({ world, owner, action }, change);
    }
    world.chain.leave();
}
function onBlock({ blocker, enemy: owner }, world) {
    const commander = world.store.commander(blocker.seat);
    if (commander)
        commander.score.blocks++;
    world.chain.enter();
    for (const action of actionsOf(world, owner))
        definitionOf(world, action).onBlocked?.({ world, owner, action });
    world.chain.leave();
}
/** The rules that answer events. They hold no state, so every world shares them, a restored one too. */
export const REACTIONS = {
    frameReached: [({ pawn, swing }, world) => landSwing(world, pawn, swing)],
    animationFinished: [({ pawn, swing }, world) => stopAction(world, pawn, swing.tag)],
    attributeChanged: [onAttributeChanged],
    block: [onBlock],
};
