import type { Point } from '@holdline/shared/content/level';
import { lookup, type Pack } from '@holdline/shared/content/pack';
import { StateTag } from '@holdline/shared/rules/tags';
import type { ActionViews, Enemy, Unit } from './turn.ts';

export function distanceBetween(a: Point, b: Point): number {
  return Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);
}

/** Whether the unit's attack could choose this enemy, if it were in reach. */
export function canTarget(pack: Pack, unit: Pick<Unit, 'class'>, { tags, blocker }: Enemy): boolean {
  if (tags.includes(StateTag.Flying) && !lookup(pack.classes, unit.class)?.hitsAir) return false;
  return !tags.includes(StateTag.Hidden) || blocker !== 0 || tags.includes(StateTag.Revealed);
}

/** Whether a unit's or a player's action is neither running nor cooling down. */
export function isReady(owner: { actions: ActionViews }, tag: string, tick: number): boolean {
  const action = owner.actions.get(tag);
  return !action || (!action.running && action.cooldownUntilTick <= tick);
}
