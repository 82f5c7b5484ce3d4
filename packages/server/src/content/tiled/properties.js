import { isAlmost } from '../suggest.ts';
export const OBJECT_PROPERTIES = ['place', 'start', 'next'];
const NONE = new Map();
/** One that the game reads, or a likely slip for one. */
function matters(name) {
    if (name === 'text')
        return false;
    return name === 'order' || name.startsWith('next') || OBJECT_PROPERTIES.some((word) => isAlmost(word, name));
}
/** Leaves out the properties that mean nothing to the game, since every object holds a copy of its tile's. */
export function toProperties(list) {
    if (list.length === 0)
        return NONE;
    const named = list.map((property) => [property.name.trim().toLowerCase(), property]);
    const kept = named.filter(([name]) => matters(name));
    return kept.length > 0 ? new Map(kept) : NONE;
}
const sharedLists = new WeakMap();
/** For a tile's or a template's list, which many objects ask for. */
export function sharedProperties(list) {
    if (!list)
        return NONE;
    const properties = sharedLists.get(list) ?? toProperties(list);
    sharedLists.set(list, properties);
    return properties;
}
/** Later ones override earlier ones. */
export function mergeProperties(...all) {
    const given = all.filter(({ size }) => size > 0);
    return given.length > 1 ? new Map(given.flatMap((properties) => [...properties])) : (given[0] ?? NONE);
}
