import { createPool, type MapSchema } from '@colyseus/schema';
import { RepData } from '@holdline/shared/state/entity-state';
import { getAction } from '../../sim/actions/component.ts';
import type { ActionState, Entity } from '../../sim/components.ts';
import { POOL_LIMIT } from './pawns.ts';

const pool = createPool(RepData, POOL_LIMIT);

/** Even a write that changes nothing is dear in a schema, and swings are most of all that changes. */
class ActionReplica {
  readonly state = pool.acquire();
  private running: boolean | null = null;
  private instigator = -1;
  private startTick = -2;
  private durationTicks = -1;
  private cooldownUntilTick = -1;

  constructor(readonly home: MapSchema<RepData>) {}

  copy({ running, instigator: { id }, startTick, durationTicks, cooldownUntilTick }: ActionState): void {
    const { state } = this;
    if (running !== this.running) state.running = this.running = running;
    if (id !== this.instigator) state.instigator = this.instigator = id;
    if (startTick !== this.startTick) state.startTick = this.startTick = startTick;
    if (durationTicks !== this.durationTicks) state.durationTicks = this.durationTicks = durationTicks;
    if (cooldownUntilTick !== this.cooldownUntilTick)
      state.cooldownUntilTick = this.cooldownUntilTick = cooldownUntilTick;
  }
}

/** The RepData of every action of one world. */
export class ActionReplicator {
  private readonly replicas = new Map<ActionState, ActionReplica>();

  /** `homeOf` gives where an entity's RepData goes, if the entity is in the state. */
  constructor(private readonly homeOf: (owner: Entity) => MapSchema<RepData> | undefined) {}

  update(owner: Entity, tag: string, action: ActionState): void {
    if (getAction(owner, tag) !== action) return this.remove(tag, action);
    (this.replicas.get(action) ?? this.add(owner, tag, action))?.copy(action);
  }

  addAll(owner: Entity): void {
    for (const [tag, action] of Object.entries(owner.actions)) this.update(owner, tag, action);
  }

  removeAll(owner: Entity): void {
    for (const [tag, action] of Object.entries(owner.actions)) this.remove(tag, action);
  }

  private add(owner: Entity, tag: string, action: ActionState): ActionReplica | undefined {
    const home = this.homeOf(owner);
    if (!home) return undefined;
    const replica = new ActionReplica(home);
    home.set(tag, replica.state);
    this.replicas.set(action, replica);
    return replica;
  }

  private remove(tag: string, action: ActionState): void {
    const replica = this.replicas.get(action);
    if (!replica) return;
    this.replicas.delete(action);
    replica.home.delete(tag);
    pool.release(replica.state);
  }
}
