import type { Seat } from './snapshot.ts';
import { isActive, activeSeats, seatAt, type MatchContext } from './context.ts';

/** Moves the rights from an inactive host to an active player, preferably a person. With none, they do not move. */
function passOnHostRights(context: MatchContext): void {
  const host = seatAt(context, context.lobby.hostSeat);
  if (host && isActive(context, host)) return;
  const active = activeSeats(context);
  const successor = active.find((seat) => seat.holder === 'person') ?? active[0];
  if (successor) context.lobby.hostSeat = successor.index;
}

/** Moves the rights until the host returns. A host often disconnects briefly, to send the link from another app. */
export function lendHostRights(context: MatchContext, seat: Seat): void {
  if (context.lobby.hostSeat !== seat.index) return;
  passOnHostRights(context);
  if (context.lobby.hostSeat !== seat.index) context.absentHost ??= seat;
}

export function returnHostRights(context: MatchContext, seat: Seat): void {
  if (context.absentHost !== seat) return;
  context.absentHost = null;
  context.lobby.hostSeat = seat.index;
}

/** Moves the rights permanently, from a player who left on purpose or stayed away too long. */
export function forfeitHostRights(context: MatchContext, seat: Seat): void {
  if (context.absentHost === seat) context.absentHost = null;
  if (context.lobby.hostSeat === seat.index) passOnHostRights(context);
}
