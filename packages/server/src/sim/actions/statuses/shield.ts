import type { Pawn } from '../../queries.ts';
import { Work } from '../../work-budget.ts';
import type { World } from '../../world.ts';
import { setAction, stopAction } from '../component.ts';
import type { StatusBehaviour, StatusContext } from './status-behaviour.ts';

function fill(context: StatusContext, pool: number): void {
  setAction(context, { shield: pool });
}

export const shield: StatusBehaviour = {
  description: 'HP that absorb damage first. The status ends when they are gone, and giving it again refills them.',
  start: fill,
  refresh: fill,
};

/** Lets the pawn's shields take a blow, oldest first, and returns what is left of it. */
export function absorb(world: World, owner: Pawn, damage: number): number {
  let left = damage;
  for (const tag in owner.actions) {
    world.budget.spend(Work.item);
    const action = owner.actions[tag];
    if (!action?.shield || left === 0) continue;
    const taken = Math.min(action.shield, left);
    left -= taken;
    setAction({ world, owner, action }, { shield: action.shield - taken });
    if (action.shield === 0) stopAction(world, owner, tag);
  }
  return left;
}

export function shieldOf({ actions }: Pawn): number {
  let pool = 0;
  for (const tag in actions) pool += actions[tag]?.shield ?? 0;
  return pool;
}
