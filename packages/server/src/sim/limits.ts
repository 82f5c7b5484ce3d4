import { clamp } from '@holdline/shared/rules/numbers';
import type { WorldSettings } from './world.ts';

export const NO_ENTITY_LIMIT = Number.MAX_SAFE_INTEGER;
const SMALLEST_SIZE = 1000;
const LARGEST_SIZE = 20_000;
const PROJECTILES_PER_ENTITY = 2;

/** The entity limit that a match's other limits follow. A low one doesn't lower them, and a scenario has none. */
export function matchSize({ maxEntities }: WorldSettings): number {
  return clamp(maxEntities, SMALLEST_SIZE, LARGEST_SIZE);
}

/** A scenario has no entity limit, so its summons stop where a server's would by default. */
export function summonLimit({ maxEntities }: WorldSettings): number {
  return maxEntities === NO_ENTITY_LIMIT ? SMALLEST_SIZE : maxEntities;
}

export function maxProjectiles(settings: WorldSettings): number {
  return PROJECTILES_PER_ENTITY * matchSize(settings);
}
