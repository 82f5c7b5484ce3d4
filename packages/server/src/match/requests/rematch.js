import { refuse } from '@holdline/shared/protocol/answers';
import { newAnswerLog } from '../answer-log.ts';
import { BRIEF_PAUSES_EACH } from '../seats.ts';
import { SNAPSHOT_VERSION } from '../snapshot.ts';
import { hasEnded, hasOwner, isOnAutopilot, isPresent, presenceOf, seatAt } from '../table.ts';
function carry(table, seat) {
    const fresh = { ...seat, pausesLeft: BRIEF_PAUSES_EACH, answers: newAnswerLog(), granted: 0 };
    if (!hasOwner(seat))
        return { ...fresh, ready: true };
    const isGone = isOnAutopilot(table, seat) || presenceOf(table, seat).departed;
    return { ...fresh, ready: false, carried: isGone ? 'gone' : 'expected' };
}
/** The same party with the same tokens, back in a lobby. */
function nextLobby(table, asker, level) {
    const { lobby } = table;
    const host = seatAt(table, lobby.hostSeat);
    const seats = lobby.seats.filter((seat) => seat.holder !== 'vacant').map((seat) => carry(table, seat));
    const hostSeat = host && isPresent(table, host) ? host.index : asker.index;
    const seed = (lobby.seed + 1) | 0;
    return {
        version: SNAPSHOT_VERSION,
        lobby: { ...lobby, level, seed, seats, hostSeat, speed: 1, rematch: '', keptGrants: [] },
        world: null,
        chat: table.chat,
    };
}
export const rematchHandlers = {
    async rematch(table, { seat }, { level = table.lobby.level }) {
        if (level > table.pack.levels.length)
            return refuse('invalid');
        if (!seat)
            return refuse('spectator');
        if (!hasEnded(table))
            return refuse('not_ended');
        if (table.lobby.rematch === '') {
            // Players who ask at the same moment wait for the same room.
            table.openingRematch ??= table.host.openRematch(nextLobby(table, seat, level)).finally(() => {
                table.openingRematch = null;
            });
            table.lobby.rematch = (await table.openingRematch) ?? '';
        }
        return table.lobby.rematch === '' ? refuse('unavailable') : { ok: true, code: table.lobby.rematch };
    },
};
