import { lookup } from '@holdline/shared/content/pack';
import { canAfford } from '@holdline/shared/rules/cost';
import { StateTag } from '@holdline/shared/rules/tags';
import { toIntervalTicks } from '@holdline/shared/rules/time';
import { applyAttributeChange, getAttribute } from '../attributes/change.ts';
import { Attribute } from '../attributes/sets.ts';
import { asInstigator, hasTag, REPLICA, withoutTag, withTags, } from '../components.ts';
import { Work } from '../work-budget.ts';
import { actionUpkeep } from './upkeep.ts';
// The one way in to any entity's actions.
const NO_REQUEST = {};
export function getAction(owner, tag) {
    return lookup(owner.actions, tag);
}
export function definitionOf(world, { definition: key }) {
    world.budget.spend(Work.call);
    const definition = world.catalog.get(key);
    if (!definition)
        throw new Error(`The pack defines no action "${key}"`);
    return definition;
}
export function actionsOf(world, owner) {
    const actions = Object.values(owner.actions);
    world.budget.spend(Work.call * actions.length);
    return actions;
}
export function runningStatuses(world, owner) {
    const statuses = [];
    for (const action of actionsOf(world, owner)) {
        const status = action.running && definitionOf(world, action).status;
        if (status)
            statuses.push(status);
    }
    return statuses;
}
function isBlocked(world, owner, { blockedBy }) {
    if (owner.tags.length === 0 || !blockedBy)
        return false;
    world.budget.spend(Work.item * blockedBy.length * owner.tags.length);
    return blockedBy.some((tag) => hasTag(owner, tag));
}
/** An owner's lists of tags are copied whenever an action joins or leaves them. */
function payForLists(world, { tags, ticking, listening }, { grants }) {
    const copies = grants ? grants.length * (tags.length + grants.length) : 0;
    world.budget.spend(Work.item * (copies + ((ticking.length + listening.length) >> 2)));
}
/** Systems look at an entity's tags and at its ticking actions. */
function noteChange({ world, owner, action }, { tag, grants, tick }) {
    if (grants || tick)
        world.agenda.wake(owner);
    world.events.emit('actionChanged', { owner, tag, action });
}
export function addAction(world, owner, key, instigator = owner) {
    const definition = definitionOf(world, { definition: key });
    const { tag, status } = definition;
    const existing = getAction(owner, tag);
    if (existing) {
        if (!status || status.duration === 0 || isBlocked(world, owner, definition))
            return;
        // The start tick stays, and with it the rhythm of the periodic calls.
        existing.durationTicks = world.data.tick - existing.startTick + toIntervalTicks(status.duration);
        existing.instigator = asInstigator(instigator);
        noteChange({ world, owner, action: existing }, definition);
        return;
    }
    const action = {
        running: false,
        instigator: asInstigator(instigator),
        startTick: -1,
        durationTicks: 0,
        cooldownUntilTick: definition.firstCooldownTicks ? world.data.tick + definition.firstCooldownTicks : 0,
        definition: key,
        aim: null,
        boost: 1,
        [REPLICA]: undefined,
    };
    owner.actions[tag] = action;
    world.budget.upkeep += actionUpkeep(definition);
    payForLists(world, owner, definition);
    if (definition.watchful)
        owner.ticking = withTags(owner.ticking, [tag]);
    if (definition.onAttributeChanged)
        owner.listening = withTags(owner.listening, [tag]);
    noteChange({ world, owner, action }, definition);
    if (definition.autoStart && startAction(world, owner, tag, NO_REQUEST, instigator) && status)
        removeAction(world, owner, tag);
}
function forget(world, owner, tag) {
    const action = getAction(owner, tag);
    if (!action)
        return;
    world.budget.upkeep -= actionUpkeep(definitionOf(world, action));
    delete owner.actions[tag];
    owner.ticking = withoutTag(owner.ticking, tag);
    owner.listening = withoutTag(owner.listening, tag);
}
export function removeAction(world, owner, tag) {
    const action = getAction(owner, tag);
    if (!action)
        return;
    stopAction(world, owner, tag);
    forget(world, owner, tag);
    world.events.emit('actionChanged', { owner, tag, action });
}
function costOf(context, definition, request) {
    return context.world.data.settings.free ? undefined : definition.cost?.(context, request);
}
function pay(context, definition, request, times = 1) {
    const { world, owner } = context;
    const cost = costOf(context, definition, request);
    const payer = cost && world.store.commander(owner.seat);
    if (payer)
        applyAttributeChange(world, payer, cost.attribute, -cost.amount * times, owner, 'AddBase');
}
/** Why the action can't start now, or null if it can. */
export function refusalOf(context, request = NO_REQUEST) {
    const { world, owner, action } = context;
    const definition = definitionOf(world, action);
    if (owner.removal !== null)
        return 'invalid';
    const own = definition.refusal?.(context, request);
    if (own)
        return own;
    const cost = costOf(context, definition, request);
    if (cost) {
        const payer = world.store.commander(owner.seat);
        if (!payer || !canAfford(getAttribute(payer, cost.attribute), cost.amount)) {
            return cost.attribute === Attribute.Rage ? 'not_enough_rage' : 'not_enough_credits';
        }
    }
    if (world.data.tick < action.cooldownUntilTick)
        return 'on_cooldown';
    if (action.running)
        return 'already_running';
    return isBlocked(world, owner, definition) ? 'blocked' : null;
}
/** Returns why it was refused, or null if it started. */
export function startAction(world, owner, tag, request = NO_REQUEST, instigator = owner) {
    world.agenda.wake(owner);
    const action = getAction(owner, tag);
    const reason = action ? refusalOf({ world, owner, action }, request) : 'invalid';
    if (reason)
        world.events.emit('refused', { owner, action: tag, reason });
    else if (action)
        run({ world, owner, action }, request, instigator);
    return reason;
}
/** For the rules' own attempts, which wait in silence until they can start. Each starts once in a chain. */
export function startIfAble(context) {
    const able = refusalOf(context) === null && context.world.chain.claim(context.action);
    if (able)
        run(context, NO_REQUEST, context.owner);
    return able;
}
function run(context, request, instigator) {
    const { world, owner, action } = context;
    const definition = definitionOf(world, action);
    payForLists(world, owner, definition);
    world.chain.enter();
    pay(context, definition, request);
    action.running = true;
    // Nearly always it is the same again, and a new copy would live just long enough to burden the collector.
    if (action.instigator.id !== instigator.id || action.instigator.seat !== instigator.seat)
        action.instigator = asInstigator(instigator);
    action.startTick = world.data.tick;
    action.durationTicks = 0;
    if (definition.grants)
        owner.tags = withTags(owner.tags, definition.grants);
    if (definition.tick && !definition.watchful)
        owner.ticking = withTags(owner.ticking, [definition.tag]);
    world.events.emit('start', { owner, action: definition.tag });
    if (definition.grants?.includes(StateTag.Stunned))
        cutOffActions(world, owner, action);
    definition.start?.(context, request);
    noteChange(context, definition);
    if (definition.instant)
        stopAction(world, owner, definition.tag);
    world.chain.leave();
}
function cutOffActions(world, owner, cause) {
    for (const action of actionsOf(world, owner)) {
        if (!action.running || action === cause)
            continue;
        const { tag, status } = definitionOf(world, action);
        if (status)
            continue;
        action.durationTicks = world.data.tick - action.startTick;
        stopAction(world, owner, tag);
    }
}
function halt(context, definition) {
    const { world, owner, action } = context;
    const { tag } = definition;
    payForLists(world, owner, definition);
    action.running = false;
    if (definition.grants)
        for (const granted of definition.grants)
            owner.tags = withoutTag(owner.tags, granted);
    if (definition.status)
        forget(world, owner, tag);
    else if (definition.tick && !definition.watchful)
        owner.ticking = withoutTag(owner.ticking, tag);
    noteChange(context, definition);
    world.events.emit('stop', { owner, action: tag });
}
/** Returns whether it was running. */
export function stopAction(world, owner, tag, request = NO_REQUEST) {
    const action = getAction(owner, tag);
    if (!action?.running)
        return false;
    const definition = definitionOf(world, action);
    const context = { world, owner, action };
    if (definition.cooldownTicks)
        action.cooldownUntilTick = world.data.tick + definition.cooldownTicks;
    halt(context, definition);
    world.chain.enter();
    definition.stop?.(context, request);
    world.chain.leave();
    return true;
}
/** Takes back an action that has yet to take effect: its cost returns, and it has no cooldown. */
export function cancelAction(world, owner, tag) {
    const action = getAction(owner, tag);
    if (!action?.running)
        return false;
    const definition = definitionOf(world, action);
    const context = { world, owner, action };
    pay(context, definition, NO_REQUEST, -1);
    definition.cancel?.(context);
    halt(context, definition);
    return true;
}
/** For a timed action's `tick`: stops it if its duration has run out. */
export function stopIfExpired({ world, owner, action }) {
    const expired = action.durationTicks > 0 && world.data.tick >= action.startTick + action.durationTicks;
    if (expired)
        stopAction(world, owner, definitionOf(world, action).tag);
}
