import { RepData } from '@holdline/shared/state/entity-state';
import type { Entity } from '../../sim/entity.ts';
import { setOptional } from './set-optional.ts';

/** Copies the RepData of each action that a pawn or a commander has. */
export function copyActions({ actions }: Entity, states: Map<string, RepData>): void {
  let count = 0;
  for (const tag in actions) {
    const action = actions[tag] as Entity['actions'][string];
    let state = states.get(tag);
    if (!state) states.set(tag, (state = new RepData()));
    state.running = action.running;
    state.instigator = action.instigator.id;
    state.startTick = action.startTick;
    state.durationTicks = action.durationTicks;
    state.cooldownUntilTick = action.cooldownUntilTick;
    setOptional(state, 'stacks', action.stacks ?? 1, 1);
    if (action.signal !== undefined) {
      state.aimX = action.signal ? Math.round(action.signal.x) : undefined;
      state.aimY = action.signal ? Math.round(action.signal.y) : undefined;
      state.blows = action.signal?.blows;
    }
    count++;
  }
  if (states.size === count) return;
  for (const tag of [...states.keys()]) if (!Object.hasOwn(actions, tag)) states.delete(tag);
}
