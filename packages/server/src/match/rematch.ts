import { toTicks } from '@holdline/shared/rules/time';
import { newAnswerLog } from './answer-log.ts';
import { hasOwner, isActive, isOnAutopilot, runtimeOf, seatAt, connectedSeats, type MatchContext } from './context.ts';
import { hasNextStage, nextStage } from './expedition/stages.ts';
import { BRIEF_PAUSES_EACH } from './seats.ts';
import { SNAPSHOT_VERSION, type MatchSnapshot, type Seat } from './snapshot.ts';

const RETRY_TICKS = toTicks(5);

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
  // A tournament's seed is its secret.
  const chosenSeed = lobby.tournament ? null : lobby.chosenSeed;
  const unplayed = { speed: 1 as const, rematch: '', keptGrants: [], history: [], tournament: null };
  return {
    version: SNAPSHOT_VERSION,
    lobby: { ...lobby, ...unplayed, level, seed, chosenSeed, seats, hostSeat, run: nextStage(context) },
    world: null,
    chat: context.chat,
    identities: context.seatRuntimes.map(({ identity }) => identity),
  };
}

/** Gives the code of the party's next match, or an empty string if the server can't open one. */
export async function openRematch(context: MatchContext, asker: Seat, level: number): Promise<string> {
  const { lobby } = context;
  if (lobby.rematch === '') {
    // Players who ask at the same moment wait for the same room.
    context.openingRematch ??= context.env.openRematch(nextLobby(context, asker, level)).finally(() => {
      context.openingRematch = null;
    });
    lobby.rematch = (await context.openingRematch) ?? '';
  }
  return lobby.rematch;
}

/** Opens an expedition's next stage unasked, so that the run is saved even if everybody leaves now. */
export function tickNextStage(context: MatchContext): void {
  const { lobby, clockTicks } = context;
  if (lobby.rematch !== '' || !hasNextStage(context) || clockTicks < context.nextStageTick) return;
  const [asker] = connectedSeats(context);
  if (!asker) return;
  context.nextStageTick = clockTicks + RETRY_TICKS;
  void openRematch(context, asker, lobby.level).then(() => context.env.save());
}
