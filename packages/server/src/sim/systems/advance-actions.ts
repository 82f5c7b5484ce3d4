import { definitionOf, getAction } from '../actions/component.ts';
import type { World } from '../world.ts';

export function advanceActions(world: World): void {
  for (const owner of world.store.all) {
    if (owner.ticking.length === 0) continue;
    for (const tag of owner.ticking) {
      const action = getAction(owner, tag);
      // An earlier call in this loop may have killed the owner or stopped this action.
      if (!action || owner.removal !== null || !owner.ticking.includes(tag)) continue;
      definitionOf(world, action).tick?.({ world, owner, action });
    }
  }
}
