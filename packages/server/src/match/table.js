export function presenceOf(table, seat) {
    return table.presence[seat.index];
}
export function seatAt(table, index) {
    return table.lobby.seats.find((seat) => seat.index === index);
}
export function isConnected(table, seat) {
    return presenceOf(table, seat).member !== null;
}
export function connectedSeats(table) {
    return table.lobby.seats.filter((seat) => isConnected(table, seat));
}
/** Connected, and not idle. */
export function isPresent(table, seat) {
    return isConnected(table, seat) && !presenceOf(table, seat).isIdle;
}
export function presentSeats(table) {
    return table.lobby.seats.filter((seat) => isPresent(table, seat));
}
/** Whether the lobby waits for this seat to be ready. */
export function isAwaited(table, seat) {
    return !table.world && !seat.ready && seat.carried !== 'gone' && !presenceOf(table, seat).departed;
}
export function savingsOf(table, seat) {
    const { Credits = 0, Rage = 0 } = table.world?.store.commander(seat.index)?.attributes ?? {};
    return { credits: Credits, rage: Rage };
}
export function isEmpty(table) {
    return table.presence.every((presence) => presence.member === null);
}
export function spectatorCount(table) {
    return table.members.size - connectedSeats(table).length;
}
/** Whether somebody outside the server holds the seat, here or not. */
export function hasOwner(seat) {
    return seat.holder === 'person' || seat.holder === 'program';
}
export function isOnAutopilot(table, seat) {
    return !hasOwner(seat) || presenceOf(table, seat).reserve !== null;
}
export function phaseOf(table) {
    if (!table.world)
        return 'lobby';
    return table.world.data.outcome ?? (table.pause || isEmpty(table) ? 'paused' : 'running');
}
/** The clock stands still while somebody loads, although the phase is `running` and requests work. */
export function isHeld(table) {
    return table.presence.some((presence) => presence.isLoading);
}
export function hasEnded(table) {
    return Boolean(table.world?.data.outcome);
}
/** A battle is running and nobody is being waited for, so time alone changes nothing but the world. */
export function isCalm(table) {
    const isMissing = (seat) => hasOwner(seat) && !isConnected(table, seat);
    return phaseOf(table) === 'running' && !isHeld(table) && table.votes.size === 0 && !table.lobby.seats.some(isMissing);
}
