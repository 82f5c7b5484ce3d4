import { ContextTag } from '@holdline/shared/rules/tags';
import { addAction } from '../actions/component.ts';
import { DefinitionKey } from '../actions/definition.ts';
import { applyAttributeChange } from '../attributes/change.ts';
import { Attribute } from '../attributes/sets.ts';
import { Work } from '../work-budget.ts';
import { removePawn } from './removal.ts';
/** However high the defence, this share of an attack gets through. */
const LEAST_DAMAGE_SHARE = 0.1;
/** Takes HP, whatever the target's defence. */
export function hurt(world, target, amount, source, context) {
    if (!target.removal)
        applyAttributeChange(world, target, Attribute.Health, -amount, source, 'AddBase', context);
}
export function heal(world, target, amount, source, context) {
    if (!target.removal)
        applyAttributeChange(world, target, Attribute.Health, amount, source, 'AddBase', context);
}
export function giveStatus(world, target, status, source) {
    if (!target.removal)
        addAction(world, target, DefinitionKey.status(status), source);
}
/** A blow against the target's defence, and the statuses that come with it. */
export function strike(world, target, atk, source, onHit) {
    hurt(world, target, Math.max(atk - target.attributes.Defense, LEAST_DAMAGE_SHARE * atk), source);
    world.budget.spend(Work.item * onHit.length);
    for (const status of onHit)
        giveStatus(world, target, status, source);
}
function addRage(world, seat, amount) {
    const commander = world.store.commander(seat);
    if (commander)
        applyAttributeChange(world, commander, Attribute.Rage, amount, commander, 'AddBase');
}
/** What follows from any change to a pawn's HP: the event, the score, rage and death. */
export function onHealthChanged(world, target, change) {
    const source = change.instigator;
    const amount = Math.abs(change.after - change.before);
    const commander = world.store.commander(source.seat);
    if (change.after > change.before) {
        world.events.emit('heal', { source, target, amount });
        const counts = target.kind === 'defender' && !change.context.includes(ContextTag.Upgrade);
        if (commander && counts)
            commander.score.healing += amount;
        return;
    }
    world.events.emit('damage', { source, target, amount });
    if (target.kind === 'defender')
        addRage(world, target.seat, amount * world.rules.ragePerDamageTaken);
    else if (commander) {
        commander.score.damage += amount;
        // Only units earn rage, or a power could pay for itself.
        if (source.id !== commander.id)
            addRage(world, source.seat, amount * world.rules.ragePerDamageDealt);
    }
    if (change.after === 0)
        removePawn(world, target, 'death');
}
