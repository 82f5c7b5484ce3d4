import { hasResult, type TeamLine } from '@holdline/shared/protocol/tournament';
import type { Log } from '../log.ts';
import type { ObserveRoom } from '../rooms/match-room.ts';
import type { CloseReason } from '../rooms/observer.ts';
import { publicViewOf } from '../rooms/room-types.ts';
import { deserted, lineOf, MARK_INTERVAL_MS, type Mark } from './timeline.ts';
import type { TournamentStore } from './tournament-store.ts';

/** Writes the timeline of each room that is a team's, so that its row stays true when the room has gone. */
export function markRooms(tournaments: TournamentStore, log: Log): ObserveRoom {
  return (room, { code }) => {
    const { state } = room.match;
    const id = state.tournament;
    if (!id) return {};
    let markedAt = 0;
    let writing: Promise<unknown> = Promise.resolve();

    // A failure is only logged, because an observer that throws closes its room.
    function write(marks: () => Mark[] | Promise<Mark[]>): void {
      writing = writing
        .then(async () => tournaments.mark(id, code, await marks()))
        .catch((error: Error) => log.warn({ match: code, cause: error.message }, "A team's standing was not saved"));
    }

    async function lastMark(at: number, line: TeamLine, reason: CloseReason): Promise<Mark | null> {
      if (hasResult(line.status)) return tournaments.resultMark(code);
      if (reason === 'closed_by_admin') return { at, line: deserted(line, 'closed') };
      return line.score && { at, line: deserted(line) };
    }

    return {
      ticked() {
        if (state.phase !== 'running' || Date.now() - markedAt < MARK_INTERVAL_MS) return;
        const mark = { at: (markedAt = Date.now()), line: lineOf(room.summary) };
        write(() => [mark]);
      },
      async closed(reason) {
        // A battle that crashed goes on from an earlier save.
        if (reason !== 'crashed') {
          const { summary } = room;
          const [at, line, shown] = [Date.now(), lineOf(summary), publicViewOf(summary)];
          // The public standings go on from exactly where the spectators had got to.
          const behind =
            state.delay > 0 && shown && shown.listing.phase !== 'lobby' && !hasResult(lineOf(shown).status);
          const marks = behind ? [{ at: at - state.delay * 1000, line: lineOf(shown) }] : [];
          write(async () => marks.concat((await lastMark(at, line, reason)) ?? []));
        }
        await writing;
      },
    };
  };
}
