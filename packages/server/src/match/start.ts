import { NO_SEAT, type Mode } from '@holdline/shared/protocol/constants';
import { createWorld } from '../sim/create-world.ts';
import type { WorldSettings } from '../sim/world.ts';
import { isUnderWay } from './expedition/run.ts';
import { beginStage } from './expedition/stages.ts';
import { heroOfSeat } from './heroes.ts';
import { recordHistory } from './history.ts';
import { runCommand } from './journal.ts';
import { waitForLoading } from './loading.ts';
import { recordInput } from './idleness.ts';
import { expireSeat } from './seats.ts';
import { isAwaited, isEmpty, runtimeOf, type MatchContext } from './context.ts';

const WAVES: Record<Mode, WorldSettings['waves']> = {
  campaign: 'timed',
  endless: 'endless',
  practice: 'manual',
  expedition: 'timed',
};

/**
 * Players who have left, or have not come to a rematch, lose their seats. They can join the battle later. In the middle of an
 * expedition they keep them, and a bot stands in, as it would in the middle of a battle.
 */
export function startBattle(context: MatchContext): void {
  const { pack, lobby, env } = context;
  if (!isUnderWay(lobby.run))
    for (const seat of lobby.seats) if (seat.carried || runtimeOf(context, seat).departed) expireSeat(context, seat);
  const { level, seed, chosenSeed, difficulty, mode, run } = lobby;
  const { maxEntities } = env.limits;
  context.world = createWorld(pack, {
    level,
    seed: run ? (run.seed + run.played.length) | 0 : (chosenSeed ?? seed),
    difficulty,
    waves: WAVES[mode],
    free: mode === 'practice',
    maxEntities,
    ...(chosenSeed !== null && { fixedWaves: true }),
    ...(run && { stage: beginStage(context, run) }),
  });
  for (const seat of lobby.seats)
    runCommand(context, NO_SEAT, 'addCommander', { seat: seat.index, hero: heroOfSeat(context, seat) });
  for (const seat of lobby.seats) recordInput(context, seat);
  recordHistory(lobby, context.world);
  waitForLoading(context);
}

/** The organiser's start. A team that isn't there starts later, once it is ready. */
export function startTeam(context: MatchContext): void {
  const { tournament } = context.lobby;
  if (!tournament) return;
  tournament.isStarted = true;
  if (!context.world && !isEmpty(context)) startBattle(context);
}

function isAllReady(context: MatchContext): boolean {
  const { tournament, seats } = context.lobby;
  if (tournament && !tournament.isStarted) return false;
  return !context.world && !seats.some((seat) => isAwaited(context, seat));
}

export function startIfAllReady(context: MatchContext): void {
  if (isAllReady(context) && !isEmpty(context)) startBattle(context);
}

/** If a departure leaves everybody ready, people are asked again, so that the battle does not start by surprise. */
export function afterDeparture(context: MatchContext): void {
  if (!isAllReady(context)) return;
  for (const seat of context.lobby.seats) if (seat.holder === 'person') seat.ready = false;
  startIfAllReady(context);
}
