import { refuse } from '@holdline/shared/protocol/answers';
import { newAnswerLog } from '../answer-log.ts';
import { BRIEF_PAUSES_EACH } from '../seats.ts';
import { SNAPSHOT_VERSION, type MatchSnapshot, type Seat } from '../snapshot.ts';
import { hasOwner, isOnAutopilot, isActive, runtimeOf, seatAt, type MatchContext } from '../context.ts';
import type { Handlers } from './handler.ts';

function rematchSeat(context: MatchContext, seat: Seat): Seat {
  const fresh = { ...seat, pausesLeft: BRIEF_PAUSES_EACH, answers: newAnswerLog(), granted: 0, mayChooseHero: false };
  if (!hasOwner(seat)) return { ...fresh, ready: true };
  const isGone = isOnAutopilot(context, seat) || runtimeOf(context, seat).departed;
  return { ...fresh, ready: false, carried: isGone ? 'gone' : 'expected' };
}

/** A new lobby with the same party and the same tokens. */
function nextLobby(context: MatchContext, asker: Seat, level: number): MatchSnapshot {
  const { lobby } = context;
  const host = seatAt(context, lobby.hostSeat);
  const seats = lobby.seats.filter((seat) => seat.holder !== 'vacant').map((seat) => rematchSeat(context, seat));
  const hostSeat = host && isActive(context, host) ? host.index : asker.index;
  const seed = (lobby.seed + 1) | 0;
  return {
    version: SNAPSHOT_VERSION,
    lobby: { ...lobby, level, seed, seats, hostSeat, speed: 1, rematch: '', keptGrants: [] },
    world: null,
    chat: context.chat,
  };
}

export const rematchHandlers: Handlers<'rematch'> = {
  rematch: {
    isValid: ({ pack, lobby }, { level = lobby.level }) => level <= pack.levels.length,
    async run(context, { seat }, { level = context.lobby.level }) {
      const { lobby } = context;
      if (lobby.rematch === '') {
        // Players who ask at the same moment wait for the same room.
        context.openingRematch ??= context.env.openRematch(nextLobby(context, seat, level)).finally(() => {
          context.openingRematch = null;
        });
        lobby.rematch = (await context.openingRematch) ?? '';
      }
      return lobby.rematch === '' ? refuse('unavailable') : { ok: true, code: lobby.rematch };
    },
  },
};
