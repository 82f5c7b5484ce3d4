import { RepData } from '@holdline/shared/state/entity-state';
import { getAction } from '../../sim/actions/component.ts';
import { REPLICA, type ActionState, type Entity } from '../../sim/components.ts';

export type RepDataMap = Map<string, RepData>;

function copy(action: ActionState, state: RepData): void {
  state.running = action.running;
  state.instigator = action.instigator.id;
  state.startTick = action.startTick;
  state.durationTicks = action.durationTicks;
  state.cooldownUntilTick = action.cooldownUntilTick;
}

/** The RepData of every action of one world. */
export class ActionReplicator {
  /** `homeOf` gives where an entity's RepData goes, if the entity is in the state. */
  constructor(private readonly homeOf: (owner: Entity) => RepDataMap | undefined) {}

  update(owner: Entity, tag: string, action: ActionState): void {
    if (getAction(owner, tag) !== action) return this.remove(owner, tag, action);
    const state = (action[REPLICA] as RepData | undefined) ?? this.add(owner, tag, action);
    if (state) copy(action, state);
  }

  addAll(owner: Entity): void {
    for (const [tag, action] of Object.entries(owner.actions)) this.update(owner, tag, action);
  }

  private add(owner: Entity, tag: string, action: ActionState): RepData | undefined {
    const home = this.homeOf(owner);
    if (!home) return undefined;
    const state = new RepData();
    home.set(tag, state);
    action[REPLICA] = state;
    return state;
  }

  private remove(owner: Entity, tag: string, action: ActionState): void {
    if (action[REPLICA]) this.homeOf(owner)?.delete(tag);
    action[REPLICA] = undefined;
  }
}
