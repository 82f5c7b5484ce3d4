import { MAX_NAME_LENGTH, OLDEST_PROTOCOL_VERSION } from '@holdline/shared/protocol/constants';
import { isInvisible } from '@holdline/shared/protocol/names';
import { holdForLoading } from './hold.ts';
import { forfeitHostRights } from './host-rights.ts';
import { formerMember, seatOf } from './party.ts';
import { fillSeat, freeSeatIndexes, sitDown, standUp, vacate } from './seats.ts';
import { afterDeparture, startIfAllReady } from './start.ts';
import { hasEnded, isEmpty, isHeld, presenceOf, spectatorCount } from './table.ts';
import { tidyText } from './text.ts';
function seatClaimedBy(table, { token, role }) {
    return role === 'spectator' ? undefined : seatOf(table.lobby, token);
}
function newSeatRefusal(table, former) {
    if (hasEnded(table))
        return 'ended';
    if (freeSeatIndexes(table).length === 0)
        return 'full';
    return table.lobby.seatsOpen || former?.reason === 'missed' ? null : 'seats_closed';
}
export function joinRefusal(table, options) {
    if (options.protocol !== undefined && options.protocol < OLDEST_PROTOCOL_VERSION)
        return 'old_protocol';
    if (seatClaimedBy(table, options))
        return null;
    if (tidyText(options.name ?? '', MAX_NAME_LENGTH) === null)
        return 'name_too_long';
    if (options.role === 'spectator') {
        return spectatorCount(table) < table.host.limits.maxSpectators ? null : 'spectators_full';
    }
    const former = formerMember(table.lobby, options.token);
    const refusal = newSeatRefusal(table, former);
    return refusal && former?.reason === 'kicked' ? 'kicked' : refusal;
}
/** Gives a member a free seat, if there is one. */
export function seatMember(table, member, former) {
    const seat = fillSeat(table, member.program ? 'program' : 'person', member.name, former);
    if (!seat)
        return;
    // Or standing up and sitting down again would refill them.
    presenceOf(table, seat).allowances = member.allowances;
    sitDown(table, member, seat);
}
function seatArrival(table, member, token) {
    const former = formerMember(table.lobby, token);
    table.lobby.former = table.lobby.former.filter((other) => other !== former);
    const wasKicked = former?.reason === 'kicked';
    if (wasKicked)
        table.host.send(member.id, 'seatLost', {});
    seatMember(table, member, wasKicked ? undefined : former);
}
export function join(table, id, options) {
    const refusal = joinRefusal(table, options);
    if (refusal)
        return refusal;
    const name = tidyText(options.name ?? '', MAX_NAME_LENGTH) ?? '';
    const member = {
        id,
        name: isInvisible(name) ? '' : name,
        program: options.bot ?? false,
        needsHold: options.hold ?? false,
        seat: null,
        allowances: {},
    };
    // A battle that others are playing stops for nobody.
    const isWaiting = table.world !== null && !hasEnded(table) && (isEmpty(table) || isHeld(table));
    table.members.set(id, member);
    const claimed = seatClaimedBy(table, options);
    if (claimed)
        sitDown(table, member, claimed);
    else if (options.role !== 'spectator')
        seatArrival(table, member, options.token);
    if (isWaiting)
        holdForLoading(table);
    // The last player who wasn't ready may have gone while this one was away.
    startIfAllReady(table);
    return null;
}
/** A connection that was already replaced is unknown by now, so its late close harms nobody. */
export function disconnect(table, id, deliberate) {
    const seat = table.members.get(id)?.seat;
    table.members.delete(id);
    if (!seat)
        return;
    standUp(table, seat);
    if (!deliberate)
        return;
    presenceOf(table, seat).departed = true;
    forfeitHostRights(table, seat);
    afterDeparture(table);
}
/** Takes the token's holder out of the party for good. If they are connected, they are left watching. */
export function giveUp(table, token) {
    table.lobby.former = table.lobby.former.filter((member) => member.token !== token);
    const seat = seatOf(table.lobby, token);
    if (!seat)
        return;
    vacate(table, seat);
    afterDeparture(table);
}
