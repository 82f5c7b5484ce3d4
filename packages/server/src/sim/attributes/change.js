import { MAX_RAGE } from '@holdline/shared/content/rules';
import { isPawn } from '../components.ts';
import { Work } from '../work-budget.ts';
import { Attribute, ATTRIBUTE_NAMES, UNMODIFIED } from './sets.ts';
/** What binary fractions leave of HP that should be 0. */
const HEALTH_RESIDUE = 1e-9;
const NO_CONTEXT = [];
// V8 is slow to find a field by a name that varies, so these two spell out the ones that change all the time.
export function getAttribute(entity, tag) {
    if (tag === Attribute.Health)
        return entity.attributes.Health;
    if (tag === Attribute.Credits && entity.kind === 'commander')
        return entity.attributes.Credits;
    if (tag === Attribute.Rage && entity.kind === 'commander')
        return entity.attributes.Rage;
    const value = entity.attributes[ATTRIBUTE_NAMES[tag]];
    if (value === undefined)
        throw new Error(`A ${entity.kind} has no ${tag}`);
    return value;
}
function setAttribute(entity, tag, value) {
    if (tag === Attribute.Health)
        entity.attributes.Health = value;
    else if (tag === Attribute.Credits && entity.kind === 'commander')
        entity.attributes.Credits = value;
    else if (tag === Attribute.Rage && entity.kind === 'commander')
        entity.attributes.Rage = value;
    else
        entity.attributes[ATTRIBUTE_NAMES[tag]] = value;
}
function clamp(entity, tag, amount) {
    if (tag === Attribute.Health)
        return amount < HEALTH_RESIDUE ? 0 : Math.min(amount, entity.attributes.HealthMax);
    return Math.min(Math.max(amount, 0), tag === Attribute.Rage ? MAX_RAGE : Infinity);
}
function isModified({ modified }, tag) {
    for (const each of modified)
        if (each.tag === tag)
            return true;
    return false;
}
/** Keeps the record of an attribute's parts for as long as it has a Modifier. Gives Base plus Modifier. */
function changeParts(entity, tag, magnitude, kind) {
    const others = entity.modified.filter((each) => each.tag !== tag);
    const parts = entity.modified.find((each) => each.tag === tag) ?? {
        tag,
        base: getAttribute(entity, tag),
        added: 0,
        buffShare: 0,
    };
    if (kind === 'AddModifier')
        parts.added += magnitude;
    else if (kind === 'SetBuffShare')
        parts.buffShare = magnitude;
    else
        parts.base = clamp(entity, tag, kind === 'AddBase' ? parts.base + magnitude : magnitude);
    if (parts.added !== 0 || parts.buffShare !== 0)
        others.push(parts);
    entity.modified = others.length > 0 ? others : UNMODIFIED;
    return parts.base + parts.added + parts.buffShare * parts.base;
}
/** The one way to change an attribute: change, clamp, and tell the listeners if the value moved. */
export function applyAttributeChange(world, entity, tag, magnitude, instigator, kind, context = NO_CONTEXT) {
    world.budget.spend(Work.call);
    const before = getAttribute(entity, tag);
    const isPlain = (kind === 'AddBase' || kind === 'OverrideBase') && !isModified(entity, tag);
    const sum = isPlain ? (kind === 'AddBase' ? before : 0) + magnitude : changeParts(entity, tag, magnitude, kind);
    const after = clamp(entity, tag, sum);
    if (after === before)
        return;
    setAttribute(entity, tag, after);
    if (isPawn(entity)) {
        // No system waits on a pawn's own HP.
        if (tag !== Attribute.Health)
            world.agenda.wake(entity);
        world.events.emit('attributeChanged', { entity, tag, before, after, instigator, context });
    }
    else if (world.events.hearsResources)
        world.events.emit('resourceChanged', { entity, tag, before, after, instigator, context });
    if (tag === Attribute.HealthMax)
        applyAttributeChange(world, entity, Attribute.Health, 0, instigator, 'AddBase');
}
/** For observers; it isn't part of a snapshot. Rules listen through an action's `onAttributeChanged`. */
export function listenToAttribute(world, entity, tag, listener) {
    return world.events.on(isPawn(entity) ? 'attributeChanged' : 'resourceChanged', (change) => {
        if (change.entity === entity && change.tag === tag)
            listener(change);
    });
}
