import { isAlmost } from '../reading/suggest.ts';
import type { Property } from './format.ts';

/** By name in lower case, so `Start` is `start`. */
export type Properties = ReadonlyMap<string, Property>;

export const OBJECT_PROPERTIES = ['place', 'start', 'next', 'spot_effect', 'opens_at_wave'];
const NONE: Properties = new Map();

/** True for a property that the game reads, or a likely typo for one. */
function matters(name: string): boolean {
  if (name === 'text') return false;
  return (
    name === 'order' ||
    name === 'air' ||
    name.startsWith('next') ||
    OBJECT_PROPERTIES.some((word) => isAlmost(word, name))
  );
}

/** Leaves out the properties that mean nothing to the game, since every object holds a copy of its tile's. */
export function toProperties(list: readonly Property[]): Properties {
  if (list.length === 0) return NONE;
  const named = list.map((property) => [property.name.trim().toLowerCase(), property] as const);
  const kept = named.filter(([name]) => matters(name));
  return kept.length > 0 ? new Map(kept) : NONE;
}

const sharedLists = new WeakMap<readonly Property[], Properties>();

/** Like `toProperties`, but cached, because many objects share the list of one tile or template. */
export function sharedProperties(list: readonly Property[] | undefined): Properties {
  if (!list) return NONE;
  const properties = sharedLists.get(list) ?? toProperties(list);
  sharedLists.set(list, properties);
  return properties;
}

/** Also reads a bool that was typed as text or as a number. Undefined for any other value. */
export function boolOf(value: unknown): boolean | undefined {
  const word = typeof value === 'object' ? '' : `${value as string}`.trim().toLowerCase();
  if (word === 'true' || word === '1') return true;
  return word === 'false' || word === '0' ? false : undefined;
}

/** Later ones override earlier ones. */
export function mergeProperties(...all: Properties[]): Properties {
  const given = all.filter(({ size }) => size > 0);
  return given.length > 1 ? new Map(given.flatMap((properties) => [...properties])) : (given[0] ?? NONE);
}
