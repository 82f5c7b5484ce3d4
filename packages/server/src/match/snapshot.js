import { NO_SEAT } from '@holdline/shared/protocol/constants';
import { joinAnswers } from './answer-log.ts';
/** Raise it, and migrate the older shape, whenever anything below or in `WorldData` changes. */
export const SNAPSHOT_VERSION = 2;
export function newLobby({ level, difficulty, mode, public: listed, seed }) {
    return {
        level,
        difficulty,
        mode,
        public: listed,
        seed,
        seats: [],
        hostSeat: NO_SEAT,
        seatsOpen: true,
        hadPerson: false,
        speed: 1,
        rematch: '',
        former: [],
        keptGrants: [],
    };
}
/** A snapshot of this version or an older one, in today's shape. */
export function migrated(snapshot) {
    if (snapshot.version >= 2)
        return snapshot;
    const seats = snapshot.lobby.seats.map((seat) => ({ ...seat, granted: 0, carried: null }));
    return { ...snapshot, version: 2, lobby: { ...snapshot.lobby, seats, former: [], keptGrants: [] } };
}
export function progressJson(lobby, journal, toTick) {
    return `{"lobby":${JSON.stringify(lobby)},"journal":${journal.jsonUpTo(toTick)}}`;
}
export function withProgress(snapshot, { lobby, journal }) {
    const seats = lobby.seats.map((seat) => {
        const earlier = snapshot.lobby.seats.find(({ index, token }) => index === seat.index && token === seat.token);
        return earlier ? { ...seat, answers: joinAnswers(earlier.answers, seat.answers) } : seat;
    });
    return { ...snapshot, lobby: { ...lobby, seats }, journal };
}
