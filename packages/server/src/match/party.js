const MAX_FORMER_MEMBERS = 16;
export function seatOf(lobby, token) {
    return token ? lobby.seats.find((seat) => seat.token === token) : undefined;
}
export function formerMember(lobby, token) {
    return lobby.former.find((member) => member.token === token);
}
/** Call it before the seat is vacated. */
export function noteFormerMember(lobby, { token, index }, reason) {
    lobby.former = [...lobby.former, { token, seat: index, reason }].slice(-MAX_FORMER_MEMBERS);
}
/** What the party knows a token as. Null for a stranger, or somebody who gave their seat up. */
export function standingOf(lobby, token) {
    if (seatOf(lobby, token))
        return 'seated';
    const former = formerMember(lobby, token);
    if (!former)
        return null;
    return former.reason === 'kicked' ? 'kicked' : 'absent';
}
