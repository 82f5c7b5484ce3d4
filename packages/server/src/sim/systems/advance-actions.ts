import { definitionOf, getAction, isLingering, tickActions } from '../actions/component.ts';
import { query } from '../ecs/query.ts';
import { awake, NEVER, NEXT_TICK, sleepingQuery } from '../ecs/sleeping.ts';
import type { World } from '../world.ts';

const Ticking = sleepingQuery(query(), (entity, world) => {
  let first = NEVER;
  for (const tag of entity.ticking) {
    const action = getAction(entity, tag);
    const next = action && definitionOf(world, action).nextWorkTick?.({ world, owner: entity, action });
    first = Math.min(first, next ?? NEXT_TICK);
  }
  return first;
});

/** Runs the timed actions and statuses. */
export function advanceActions(world: World): void {
  for (const entity of awake(world, Ticking)) tickActions(world, entity);
  const { removed } = world.entities;
  if (removed.length === 0) return;
  // A `death` action that has a delay. They go in id order, since a restored world doesn't know who died first.
  const lingering = removed.filter((entity) => isLingering(world, entity));
  for (const entity of lingering.sort((a, b) => a.id - b.id)) tickActions(world, entity);
}
