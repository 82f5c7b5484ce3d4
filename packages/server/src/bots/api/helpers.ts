import type { Point } from '@holdline/shared/content/level';
import type { ActionViews } from './turn.ts';

export function distanceBetween(a: Point, b: Point): number {
  return Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);
}

/** Whether a unit's or a player's action is neither running nor cooling down. */
export function isReady(owner: { actions: ActionViews }, tag: string, tick: number): boolean {
  const action = owner.actions.get(tag);
  return !action || (!action.running && action.cooldownUntilTick <= tick);
}
