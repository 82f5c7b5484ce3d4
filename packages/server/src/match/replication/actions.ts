import type { MapSchema } from '@colyseus/schema';
import { RepData } from '@holdline/shared/state/entity-state';
import type { Entity } from '../../sim/components.ts';

export function replicateActions(entity: Entity, replicas: MapSchema<RepData>): void {
  let count = 0;
  for (const tag in entity.actions) {
    const action = entity.actions[tag];
    if (!action) continue;
    let replica = replicas.get(tag);
    if (!replica) replicas.set(tag, (replica = new RepData()));
    replica.running = action.running;
    replica.instigator = action.instigator.id;
    replica.startTick = action.startTick;
    replica.durationTicks = action.durationTicks;
    replica.cooldownUntilTick = action.cooldownUntilTick;
    count++;
  }
  if (replicas.size === count) return;
  for (const tag of [...replicas.keys()]) if (!Object.hasOwn(entity.actions, tag)) replicas.delete(tag);
}
