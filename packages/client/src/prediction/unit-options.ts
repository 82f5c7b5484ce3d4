import { abilityByTag } from '@holdline/shared/content/abilities';
import { lookup, required, type Blueprint, type Pack, type UnitClass } from '@holdline/shared/content/pack';
import { ActionTag } from '@holdline/shared/rules/tags';
import type { EntityState } from '@holdline/shared/state/entity-state';

/** Only a hero can be down. It stays in the state until it is raised or returns. */
export function isDown(entity: EntityState | undefined): boolean {
  return entity?.downTick !== undefined;
}

/** Only a unit that holds a spot can be upgraded, promoted, retreated or given. A summon or a hero holds none. */
export function isPlaced({ spot }: EntityState): boolean {
  return spot >= 0;
}

/** A power that has a command's tag keeps it, so a request with that tag would fire the power. */
function isTakenByPower(pack: Pack, tag: string): boolean {
  return abilityByTag(pack.powers, tag) !== undefined;
}

export function promotionsOf(pack: Pack, { promotions }: UnitClass): UnitClass[] {
  return isTakenByPower(pack, ActionTag.Promote) ? [] : promotions.map((id) => required(pack.classes, id));
}

/** True for a trap or a totem, whose blows do nothing, so that its attack's numbers and rules would only mislead. */
export function isUnarmed(pack: Pack, { atk, onHit, actions }: Blueprint): boolean {
  return atk === 0 && onHit.length === 0 && !actions.some((id) => lookup(pack.enemyActions, id)?.trigger === 'hit');
}

/** A healer always picks the most badly hurt friend. */
export function takesPriority(pack: Pack, unitClass: UnitClass): boolean {
  return !unitClass.healer && !isUnarmed(pack, unitClass) && !isTakenByPower(pack, ActionTag.Priority);
}
