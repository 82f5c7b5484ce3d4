import { required, type Pack, type UnitClass } from '@holdline/shared/content/pack';
import { ActionTag } from '@holdline/shared/rules/tags';
import type { EntityState } from '@holdline/shared/state/entity-state';

/** A player's summon holds no spot, and can't be upgraded, promoted, retreated or given. */
export function isSummon({ kind, spot }: EntityState): boolean {
  return kind === 'defender' && spot < 0;
}

/** A power that has a command's tag keeps it, so a request with that tag would fire the power. */
function isTakenByPower(pack: Pack, tag: string): boolean {
  return Object.values(pack.powers).some((power) => power.tag === tag);
}

export function promotionsOf(pack: Pack, { promotions }: UnitClass): UnitClass[] {
  return isTakenByPower(pack, ActionTag.Promote) ? [] : promotions.map((id) => required(pack.classes, id));
}

/** A healer always picks the most badly hurt friend. */
export function takesPriority(pack: Pack, { healer }: UnitClass): boolean {
  return !healer && !isTakenByPower(pack, ActionTag.Priority);
}
