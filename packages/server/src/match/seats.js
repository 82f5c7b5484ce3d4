import { MAX_PLAYERS } from '@holdline/shared/content/rules';
import { NO_SEAT } from '@holdline/shared/protocol/constants';
import { isInvisible } from '@holdline/shared/protocol/names';
import { releaseHeldPowers } from '../sim/commands.ts';
import { spawnCommander } from '../sim/factory.ts';
import { removeCommander } from '../sim/party.ts';
import { newAnswerLog } from './answer-log.ts';
import { grantFor, keepGrant } from './grants.ts';
import { forfeitHostRights, returnHostRights } from './host-rights.ts';
import { noteFormerMember } from './party.ts';
import { hasEnded, hasOwner, phaseOf, presenceOf, savingsOf, seatAt, } from './table.ts';
import { withdrawVotes } from './votes.ts';
export const BRIEF_PAUSES_EACH = 3;
export function newPresence() {
    return {
        member: null,
        awayTicks: 0,
        departed: false,
        reserve: null,
        lastInput: { tick: 0, savings: { credits: 0, rage: 0 } },
        isIdle: false,
        isLoading: false,
        pingMs: 0,
        allowances: {},
    };
}
/** A seat that was given up comes first, because it has units waiting. */
export function freeSeatIndexes(table) {
    const vacant = table.lobby.seats.filter((seat) => seat.holder === 'vacant').map((seat) => seat.index);
    const unused = [...Array(MAX_PLAYERS).keys()].filter((index) => !seatAt(table, index));
    return [...vacant, ...unused];
}
export function nameForSeat({ holder, index }, wanted) {
    return isInvisible(wanted) ? `${holder === 'bot' ? 'Bot' : 'Player'} ${index + 1}` : wanted;
}
/** A newcomer to a battle takes over a vacant seat's credits and units, but not its score, or else gets a grant. */
function enlist({ world, lobby }, seat) {
    const commander = world?.store.commander(seat.index);
    if (commander)
        commander.score = { damage: 0, healing: 0, blocks: 0 };
    else if (world)
        spawnCommander(world, seat.index, (seat.granted = grantFor(world, lobby, seat.index)));
}
/** Gives a free seat to a newcomer. A former member keeps their token, and their place if that is free. */
export function fillSeat(table, holder, name, former) {
    const { lobby, world } = table;
    const free = freeSeatIndexes(table);
    const index = free.find((each) => each === former?.seat) ?? free[0];
    if (index === undefined)
        return undefined;
    const isBot = holder === 'bot';
    const vacant = seatAt(table, index);
    const seat = {
        index,
        holder,
        name: nameForSeat({ holder, index }, name),
        token: isBot ? '' : (former?.token ?? table.host.newToken()),
        ready: isBot || world !== null,
        // Leaving and sitting down again earns no more pauses.
        pausesLeft: vacant?.pausesLeft ?? BRIEF_PAUSES_EACH,
        answers: newAnswerLog(),
        granted: vacant?.granted ?? 0,
        carried: null,
    };
    lobby.seats = [...lobby.seats.filter((other) => other !== vacant), seat].sort((a, b) => a.index - b.index);
    lobby.hadPerson ||= holder === 'person';
    table.presence[index] = newPresence();
    enlist(table, seat);
    return seat;
}
export function sitDown(table, member, seat) {
    const presence = presenceOf(table, seat);
    const previous = presence.member;
    standUp(table, seat);
    if (previous) {
        table.members.delete(previous.id);
        table.host.dismiss(previous.id, 'replaced');
    }
    const lastInput = { tick: table.clockTicks, savings: savingsOf(table, seat) };
    Object.assign(presence, { member, awayTicks: 0, departed: false, reserve: null, lastInput });
    Object.assign(member, { seat, name: seat.name, allowances: presence.allowances });
    seat.carried = null;
    if (table.lobby.hostSeat === NO_SEAT)
        table.lobby.hostSeat = seat.index;
    returnHostRights(table, seat);
}
/** Undoes what only its present player could finish. Nothing may land while the match stands still. */
export function dropControls(table, seat) {
    withdrawVotes(table, seat);
    const { world } = table;
    const commander = world?.store.commander(seat.index);
    if (world && commander && !hasEnded(table))
        releaseHeldPowers(world, commander, phaseOf(table) === 'paused');
}
/** Parts a seat from its connection or its bot. The token still claims it. */
export function standUp(table, seat) {
    const presence = presenceOf(table, seat);
    dropControls(table, seat);
    if (presence.member)
        presence.member.seat = null;
    Object.assign(presence, { member: null, pingMs: 0, isIdle: false, isLoading: false });
}
/** Ends the holder's claim. In a battle the seat stays, for a bot to look after. */
export function vacate(table, seat) {
    const { lobby } = table;
    standUp(table, seat);
    table.presence[seat.index] = newPresence();
    if (table.world)
        Object.assign(seat, { holder: 'vacant', token: '' });
    else
        lobby.seats = lobby.seats.filter((other) => other !== seat);
    // With no token left, nobody could ever open them again.
    if (!lobby.seats.some(hasOwner))
        lobby.seatsOpen = true;
    forfeitHostRights(table, seat);
    if (lobby.hostSeat === seat.index)
        lobby.hostSeat = NO_SEAT;
}
/** Frees the lobby seat of somebody who is away. They are still one of the party. */
export function lapse(table, seat) {
    noteFormerMember(table.lobby, seat, seat.carried ? 'missed' : 'lapsed');
    vacate(table, seat);
}
/** Takes a seat that nobody owns out of the match, which goes on as one for a smaller party. */
export function removeSeat(table, seat) {
    const { world, lobby } = table;
    vacate(table, seat);
    const commander = world?.store.commander(seat.index);
    // After the end it stays, as a row of the result.
    if (!world || !commander || hasEnded(table))
        return;
    keepGrant(world, lobby, seat);
    removeCommander(world, commander);
    lobby.seats = lobby.seats.filter((other) => other !== seat);
}
