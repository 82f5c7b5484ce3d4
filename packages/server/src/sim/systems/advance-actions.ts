import { definitionOf, getAction } from '../actions/component.ts';
import type { Entity } from '../components.ts';
import type { World } from '../world.ts';

function advance(world: World, owner: Entity): void {
  if (owner.ticking.length === 0) return;
  for (const tag of owner.ticking) {
    const action = getAction(owner, tag);
    // An earlier call in this loop may have killed the owner or stopped this action.
    if (!action || owner.removal !== null || !owner.ticking.includes(tag)) continue;
    definitionOf(world, action).tick?.({ world, owner, action });
  }
}

export function advanceActions(world: World): void {
  world.agenda.eachAwake(world, advance);
}
