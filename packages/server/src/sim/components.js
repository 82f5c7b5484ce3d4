import { distanceAt } from '@holdline/shared/rules/motion';
import { StateTag } from '@holdline/shared/rules/tags';
// Everything here is plain JSON. Entities name each other by id, and 0 is nobody.
export const NOBODY = 0;
/**
 * The key under which a replicator keeps its copy of a pawn or an action, since a map to it costs several cache misses
 * a change. No rule reads it, and JSON leaves it out.
 */
export const REPLICA = Symbol('replica');
/** Most lists of tags are empty, and are read often. Sharing one spares a cache miss for each. */
export const NO_TAGS = [];
/** A list of tags is replaced and never edited, so it can be shared, and a loop over it is undisturbed. */
export function withTags(tags, more) {
    return tags.length === 0 ? more : tags.concat(more);
}
/** Takes out one of `tag`. */
export function withoutTag(tags, tag) {
    const index = tags.indexOf(tag);
    if (index < 0)
        return tags;
    return tags.length === 1 ? NO_TAGS : tags.toSpliced(index, 1);
}
export function isPawn(entity) {
    return entity.kind === 'defender' || entity.kind === 'enemy';
}
/** How far along its route it is, given the last tick in which walkers have moved. */
export function travelledBy(walker, tick) {
    return walker.pulledUpAt ?? distanceAt(walker, tick);
}
export function isInjured({ attributes }) {
    return attributes.Health < attributes.HealthMax;
}
export function hasTag(entity, tag) {
    return entity.tags.length > 0 && entity.tags.includes(tag);
}
/** A copy that is safe to store. */
export function asInstigator({ id, seat, blueprint }) {
    return { id, seat, blueprint };
}
/** Locked or stunned: it neither moves nor counts toward its next attack. */
export function isHeldUp(pawn) {
    return hasTag(pawn, StateTag.Locked) || hasTag(pawn, StateTag.Stunned);
}
