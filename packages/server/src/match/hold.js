import { toTicks } from '@holdline/shared/rules/time';
import { isHeld } from './table.ts';
/** The longest that a party waits for somebody's field to be drawn. */
export const HOLD_SECONDS = 15;
/** Holds the clock for the seated players who asked for that. A hold that is already on is not lengthened. */
export function holdForLoading(table) {
    if (!isHeld(table))
        table.holdTicksLeft = toTicks(HOLD_SECONDS);
    for (const presence of table.presence)
        presence.isLoading = presence.member?.needsHold ?? false;
}
export function countHold(table) {
    if (!isHeld(table) || --table.holdTicksLeft > 0)
        return;
    for (const presence of table.presence)
        presence.isLoading = false;
}
