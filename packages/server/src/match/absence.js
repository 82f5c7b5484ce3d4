import { toTicks } from '@holdline/shared/rules/time';
import { forfeitHostRights, lendHostRights } from './host-rights.ts';
import { lapse } from './seats.ts';
import { afterDeparture } from './start.ts';
import { hasOwner, isAwaited, isConnected, presenceOf, savingsOf } from './table.ts';
function countAbsence(table, seat) {
    const { graceSeconds, lobbyGraceSeconds } = table.host.limits;
    const presence = presenceOf(table, seat);
    presence.awayTicks++;
    const isMissed = presence.awayTicks >= toTicks(graceSeconds);
    const givenUp = presence.awayTicks >= toTicks(presence.departed ? graceSeconds : lobbyGraceSeconds);
    if (givenUp)
        forfeitHostRights(table, seat);
    else if (isMissed)
        lendHostRights(table, seat);
    if (table.world && isMissed)
        presence.reserve ??= savingsOf(table, seat);
    if (table.world || !givenUp)
        return;
    const wasAwaited = isAwaited(table, seat);
    lapse(table, seat);
    if (wasAwaited)
        afterDeparture(table);
}
/** One tick of waiting for absent players: a lobby gives their seat away in the end, and a battle hands it to a bot. */
export function countAbsences(table) {
    for (const seat of table.lobby.seats)
        if (hasOwner(seat) && !isConnected(table, seat))
            countAbsence(table, seat);
}
