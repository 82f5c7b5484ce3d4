import { toTicks } from '@holdline/shared/rules/time';
import { lendHostRights, returnHostRights } from './host-rights.ts';
import { dropControls } from './seats.ts';
import { hasEnded, isHeld, presenceOf, presentSeats, savingsOf } from './table.ts';
/** A teammate's input must be later by this share of the limit. People who fell quiet together are both watching. */
const LEAD_SHARE = 0.25;
/** Returns whether it brought an idle player back. */
export function noteInput(table, seat) {
    const presence = presenceOf(table, seat);
    presence.lastInput = { tick: table.clockTicks, savings: savingsOf(table, seat) };
    if (!presence.isIdle)
        return false;
    Object.assign(presence, { isIdle: false, reserve: null });
    returnHostRights(table, seat);
    return true;
}
/** People in a battle who have given no input for too long, while another has played on. */
export function newlyIdle(table) {
    if (!table.world || hasEnded(table) || isHeld(table))
        return [];
    const limit = toTicks(table.host.limits.afkSeconds);
    const people = presentSeats(table).filter((seat) => seat.holder === 'person');
    const silence = (seat) => table.clockTicks - presenceOf(table, seat).lastInput.tick;
    const shortest = Math.min(...people.map(silence));
    if (shortest >= limit)
        return [];
    return people.filter((seat) => silence(seat) >= limit && silence(seat) - shortest >= limit * LEAD_SHARE);
}
/** The bot may spend what has come in since their last input. */
export function markIdle(table, seat) {
    const presence = presenceOf(table, seat);
    dropControls(table, seat);
    // Their last input may have spent some of what they had then.
    const [then, now] = [presence.lastInput.savings, savingsOf(table, seat)];
    presence.reserve = { credits: Math.min(then.credits, now.credits), rage: Math.min(then.rage, now.rage) };
    presence.isIdle = true;
    lendHostRights(table, seat);
}
