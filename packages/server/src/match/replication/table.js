import { toSeconds } from '@holdline/shared/rules/time';
import { isAwaited, isEmpty, isOnAutopilot, phaseOf, presenceOf, seatAt, spectatorCount, } from '../table.ts';
import { votesNeeded } from '../votes.ts';
import { newPlayerState } from './state.ts';
function replicateSeats(table, { players }) {
    for (const seat of table.lobby.seats) {
        const key = String(seat.index);
        let player = players.get(key);
        if (!player)
            players.set(key, (player = newPlayerState()));
        const presence = presenceOf(table, seat);
        player.seat = seat.index;
        player.name = seat.name;
        player.ready = seat.ready;
        player.connected = presence.member !== null;
        player.bot = seat.holder !== 'person';
        player.vacant = seat.holder === 'vacant';
        player.autopilot = isOnAutopilot(table, seat);
        player.loading = presence.isLoading;
        player.awaited = isAwaited(table, seat);
        player.granted = seat.granted;
        player.pingMs = presence.pingMs;
        player.pausesLeft = seat.pausesLeft;
    }
    if (players.size === table.lobby.seats.length)
        return;
    for (const key of [...players.keys()])
        if (!seatAt(table, Number(key)))
            players.delete(key);
}
function replicateVotes(table, state) {
    state.votesNeeded = votesNeeded(table);
    if (state.votes.size + table.votes.size === 0)
        return;
    for (const topic of [...state.votes.keys()])
        if (!table.votes.has(topic))
            state.votes.delete(topic);
    for (const [topic, { yes }] of table.votes)
        state.votes.set(topic, [...yes].reduce((bits, seat) => bits | (1 << seat), 0));
}
/** Everything that isn't the battle. Tokens are never written. */
export function replicateTable(table, state) {
    const { lobby } = table;
    state.phase = phaseOf(table);
    state.level = lobby.level;
    state.difficulty = lobby.difficulty;
    state.mode = lobby.mode;
    state.public = lobby.public;
    state.seatsOpen = lobby.seatsOpen;
    state.hostSeat = lobby.hostSeat;
    state.spectators = spectatorCount(table);
    state.rematch = lobby.rematch;
    state.speed = lobby.speed;
    const pause = state.phase === 'paused' && !isEmpty(table) ? table.pause : null;
    state.pause = pause?.kind ?? (state.phase === 'paused' ? 'empty' : '');
    state.pausedBy = pause?.by ?? -1;
    state.pauseSeconds = Math.ceil(toSeconds(pause?.ticksLeft ?? 0));
    replicateSeats(table, state);
    replicateVotes(table, state);
}
