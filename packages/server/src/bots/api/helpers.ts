import type { Point } from '@holdline/shared/content/level';
import { defenderClass, type Pack } from '@holdline/shared/content/pack';
import { findWay } from '@holdline/shared/rules/find-way';
import { StateTag } from '@holdline/shared/rules/tags';
import type { ActionViews, Enemy, Hero, Turn, Unit } from './turn.ts';

export { distanceBetween } from '@holdline/shared/rules/geometry';

/** How long the hero would take to walk to the point of road that is nearest `to`, with no sprint or dash. */
export function travelSeconds({ pack, level }: Pick<Turn, 'pack' | 'level'>, hero: Hero, to: Point): number {
  const { length } = findWay(level, pack.rules.blockRadius, hero, to);
  return length > 0 ? length / hero.moveSpeed : 0;
}

/** Whether the unit's attack could choose this enemy, if it were in reach. */
export function canTarget(pack: Pack, unit: Pick<Unit, 'class'>, { tags, blocker }: Enemy): boolean {
  if (tags.includes(StateTag.Flying) && !defenderClass(pack, unit.class)?.hitsAir) return false;
  return !tags.includes(StateTag.Hidden) || blocker !== 0 || tags.includes(StateTag.Revealed);
}

/** Whether a unit's or a player's action is neither running nor cooling down. */
export function isReady(owner: { actions: ActionViews }, tag: string, tick: number): boolean {
  const action = owner.actions.get(tag);
  return !action || (!action.running && action.cooldownUntilTick <= tick);
}
