import { openBattle } from './battle.ts';
import { holdForLoading } from './hold.ts';
import { noteInput } from './idleness.ts';
import { lapse } from './seats.ts';
import { isAwaited, isEmpty, presenceOf } from './table.ts';
/** The battle is for those who are there. The others can join it late. */
export function start(table) {
    for (const seat of table.lobby.seats)
        if (seat.carried || presenceOf(table, seat).departed)
            lapse(table, seat);
    table.world = openBattle(table.pack, table.lobby, table.host.limits.maxEntities);
    for (const seat of table.lobby.seats)
        noteInput(table, seat);
    holdForLoading(table);
}
function isAllReady(table) {
    return !table.world && !table.lobby.seats.some((seat) => isAwaited(table, seat));
}
export function startIfAllReady(table) {
    if (isAllReady(table) && !isEmpty(table))
        start(table);
}
/** People were ready to play with whoever has gone, so they are asked again. Programs wouldn't answer. */
export function afterDeparture(table) {
    if (!isAllReady(table))
        return;
    for (const seat of table.lobby.seats)
        if (seat.holder === 'person')
            seat.ready = false;
    startIfAllReady(table);
}
