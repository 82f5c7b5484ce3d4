import { applyAttributeChange } from '../../attributes/change.ts';
import { runningStatuses } from '../component.ts';
/** A buff or debuff: a multiplier `m` adds `(m - 1) × Base` to one attribute. */
export function multiplier(stat, attribute, description) {
    // Summing the running statuses again, instead of subtracting one, leaves no rounding error when a buff ends.
    function recalculate({ world, owner, action }) {
        let share = 0;
        for (const { multipliers } of runningStatuses(world, owner))
            share += (multipliers[stat] ?? 1) - 1;
        applyAttributeChange(world, owner, attribute, share, action.instigator, 'SetBuffShare');
    }
    return { description, start: recalculate, stop: recalculate };
}
