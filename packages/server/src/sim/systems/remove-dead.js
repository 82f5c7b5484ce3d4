import { entityUpkeep } from '../actions/upkeep.ts';
import { isPawn } from '../components.ts';
import { gridOf } from '../grid.ts';
export function removeDead(world) {
    for (const entity of world.store.sweep()) {
        world.budget.upkeep -= entityUpkeep(world, entity);
        if (isPawn(entity))
            gridOf(world, entity.kind).remove(entity);
    }
}
