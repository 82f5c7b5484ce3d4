import { isLingering } from '../actions/component.ts';
import { entityUpkeep } from '../actions/upkeep.ts';
import type { World } from '../world.ts';

/** Drops from the data the entities that have left play, and have nothing left to do or to come back for. */
export function removeDead(world: World): void {
  if (world.entities.removed.length === 0) return;
  for (const entity of world.entities.sweep((gone) => gone.removal === 'down' || isLingering(world, gone)))
    world.budget.upkeep -= entityUpkeep(world, entity);
}
