import { RepData } from '@holdline/shared/state/entity-state';
import { getAction } from '../../sim/actions/component.ts';
import type { ActionState, Entity } from '../../sim/components.ts';
import { trackedFactory, type Tracked } from '../delta/tracked.ts';

type Home = Map<string, Tracked<RepData>>;

const newRepData = trackedFactory(RepData);

function copy(action: ActionState, state: Tracked<RepData>): void {
  state.running = action.running;
  state.instigator = action.instigator.id;
  state.startTick = action.startTick;
  state.durationTicks = action.durationTicks;
  state.cooldownUntilTick = action.cooldownUntilTick;
}

/** The RepData of every action of one world. */
export class ActionReplicator {
  private readonly states = new Map<ActionState, Tracked<RepData>>();

  /** `homeOf` gives where an entity's RepData goes, if the entity is in the state. */
  constructor(private readonly homeOf: (owner: Entity) => Home | undefined) {}

  update(owner: Entity, tag: string, action: ActionState): void {
    if (getAction(owner, tag) !== action) return this.remove(owner, tag, action);
    const state = this.states.get(action) ?? this.add(owner, tag, action);
    if (state) copy(action, state);
  }

  addAll(owner: Entity): void {
    for (const [tag, action] of Object.entries(owner.actions)) this.update(owner, tag, action);
  }

  /** For an owner that is leaving the state, and takes its RepData with it. */
  forgetAll(owner: Entity): void {
    for (const action of Object.values(owner.actions)) this.states.delete(action);
  }

  private add(owner: Entity, tag: string, action: ActionState): Tracked<RepData> | undefined {
    const home = this.homeOf(owner);
    if (!home) return undefined;
    const state = newRepData();
    home.set(tag, state);
    this.states.set(action, state);
    return state;
  }

  private remove(owner: Entity, tag: string, action: ActionState): void {
    if (this.states.delete(action)) this.homeOf(owner)?.delete(tag);
  }
}
