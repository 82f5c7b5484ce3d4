import { isPresent, presentSeats, seatAt } from './table.ts';
/** To a player who is there, a person for choice. With nobody to take them, they stay where they are. */
export function passOnHostRights(table) {
    const host = seatAt(table, table.lobby.hostSeat);
    if (host && isPresent(table, host))
        return;
    const present = presentSeats(table);
    const heir = present.find((seat) => seat.holder === 'person') ?? present[0];
    if (heir)
        table.lobby.hostSeat = heir.index;
}
/** For a host who may be back in a moment, as one is who has switched apps to send the link. */
export function lendHostRights(table, seat) {
    if (table.lobby.hostSeat !== seat.index)
        return;
    passOnHostRights(table);
    if (table.lobby.hostSeat !== seat.index)
        table.absentHost ??= seat;
}
export function returnHostRights(table, seat) {
    if (table.absentHost !== seat)
        return;
    table.absentHost = null;
    table.lobby.hostSeat = seat.index;
}
/** For a player who has said that they are going, or has stayed away too long. */
export function forfeitHostRights(table, seat) {
    if (table.absentHost === seat)
        table.absentHost = null;
    if (table.lobby.hostSeat === seat.index)
        passOnHostRights(table);
}
