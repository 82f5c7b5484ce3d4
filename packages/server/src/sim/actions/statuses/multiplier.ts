import type { Multipliers } from '@holdline/shared/content/abilities';
import { applyAttributeChange } from '../../attributes/change.ts';
import type { AttributeTag } from '../../attributes/sets.ts';
import { runningStatuses } from '../component.ts';
import type { StatusBehaviour, StatusContext } from './status-behaviour.ts';

/** A buff or debuff: a multiplier `m` adds `(m - 1) × Base` to one attribute, for each stack. */
export function multiplier(stat: keyof Multipliers, attribute: AttributeTag, description: string): StatusBehaviour {
  // Summing the running statuses again, instead of subtracting one, leaves no rounding error when a buff ends.
  function recalculate({ world, owner, action }: StatusContext): void {
    let share = 0;
    for (const { status, stacks } of runningStatuses(world, owner))
      share += ((status.multipliers[stat] ?? 1) - 1) * stacks;
    applyAttributeChange(world, owner, attribute, share, action.instigator, 'SetBuffShare');
  }
  return { description, start: recalculate, refresh: recalculate, stop: recalculate };
}
