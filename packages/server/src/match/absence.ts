import { toTicks } from '@holdline/shared/rules/time';
import { resourcesOf } from '../sim/commands/read.ts';
import { isUnderWay } from './expedition/run.ts';
import { forfeitHostRights, lendHostRights } from './host-rights.ts';
import { expireSeat } from './seats.ts';
import type { Seat } from './snapshot.ts';
import { afterDeparture } from './start.ts';
import { hasOwner, isAwaited, isConnected, runtimeOf, type MatchContext } from './context.ts';

function tickAbsence(context: MatchContext, seat: Seat): void {
  const { graceSeconds, lobbyGraceSeconds } = context.env.limits;
  const runtime = runtimeOf(context, seat);
  runtime.awayTicks++;
  const isPastGrace = runtime.awayTicks >= toTicks(graceSeconds);
  const hasTimedOut = runtime.awayTicks >= toTicks(runtime.departed ? graceSeconds : lobbyGraceSeconds);
  if (hasTimedOut) forfeitHostRights(context, seat);
  else if (isPastGrace) lendHostRights(context, seat);

  if (context.world && isPastGrace) runtime.reserve ??= resourcesOf(context.world, seat.index);
  if (context.world || !hasTimedOut) return;
  const wasAwaited = isAwaited(context, seat);
  if (isUnderWay(context.lobby.run)) seat.carried = 'gone';
  else expireSeat(context, seat);
  if (wasAwaited) afterDeparture(context);
}

/** Counts one tick for each disconnected player. After a while a lobby frees their seat, or a bot plays it. */
export function tickAbsences(context: MatchContext): void {
  for (const seat of context.lobby.seats) if (hasOwner(seat) && !isConnected(context, seat)) tickAbsence(context, seat);
}
