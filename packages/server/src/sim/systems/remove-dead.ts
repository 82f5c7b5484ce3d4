import { entityUpkeep } from '../actions/upkeep.ts';
import { isPawn } from '../components.ts';
import { gridOf } from '../grid.ts';
import type { World } from '../world.ts';

export function removeDead(world: World): void {
  for (const entity of world.store.sweep()) {
    world.budget.upkeep -= entityUpkeep(world, entity);
    if (isPawn(entity)) gridOf(world, entity.kind).remove(entity);
  }
}
