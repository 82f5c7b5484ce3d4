import { entityUpkeep } from '../actions/upkeep.ts';
import type { World } from '../world.ts';

/** Drops from the data the entities that have left play. */
export function removeDead(world: World): void {
  for (const entity of world.entities.sweep()) world.budget.upkeep -= entityUpkeep(world, entity);
}
