import { MAX_NAME_LENGTH, OLDEST_PROTOCOL_VERSION } from '@holdline/shared/protocol/constants';
import type { JoinRefusal } from '@holdline/shared/protocol/join-refusals';
import type { JoinOptions } from '@holdline/shared/protocol/joining';
import { isInvisible } from '@holdline/shared/protocol/names';
import { waitForLoading } from './loading.ts';
import { forfeitHostRights } from './host-rights.ts';
import type { ConnectionId } from './environment.ts';
import { formerMember, seatOf } from './party.ts';
import { dismiss, fillSeat, freeSeatIndexes, attachConnection, detachConnection, vacate } from './seats.ts';
import type { FormerMember, Seat } from './snapshot.ts';
import { afterDeparture, startIfAllReady } from './start.ts';
import {
  hasEnded,
  isEmpty,
  isWaitingForLoad,
  runtimeOf,
  spectatorCount,
  type Connection,
  type MatchContext,
} from './context.ts';
import { sanitizeText, textRefusal } from './text.ts';

function seatClaimedBy(context: MatchContext, { token, role }: JoinOptions): Seat | undefined {
  return role === 'spectator' ? undefined : seatOf(context.lobby, token);
}

function newSeatRefusal(context: MatchContext, former?: FormerMember): JoinRefusal | null {
  if (hasEnded(context)) return 'ended';
  if (freeSeatIndexes(context).length === 0) return 'full';
  return context.lobby.seatsOpen || former?.reason === 'missed' ? null : 'seats_closed';
}

export function joinRefusal(context: MatchContext, options: JoinOptions): JoinRefusal | null {
  if (options.protocol !== undefined && options.protocol < OLDEST_PROTOCOL_VERSION) return 'old_protocol';
  if (seatClaimedBy(context, options)) return null;
  if (textRefusal(options.name ?? '', MAX_NAME_LENGTH) === 'too_long') return 'name_too_long';
  if (options.role === 'spectator') {
    return spectatorCount(context) < context.env.limits.maxSpectators ? null : 'spectators_full';
  }
  const former = formerMember(context.lobby, options.token);
  const refusal = newSeatRefusal(context, former);
  return refusal && former?.reason === 'kicked' ? 'kicked' : refusal;
}

/** Gives a connection a free seat, if there is one. */
export function assignSeat(context: MatchContext, connection: Connection, former?: FormerMember): void {
  const seat = fillSeat(context, connection.program ? 'program' : 'person', connection.name, former);
  if (!seat) return;
  // Leaving a seat and taking one again must not reset the rate limits.
  runtimeOf(context, seat).rateLimits = connection.rateLimits;
  attachConnection(context, connection, seat);
}

function seatNewcomer(context: MatchContext, connection: Connection, token: string | undefined): void {
  const former = formerMember(context.lobby, token);
  context.lobby.former = context.lobby.former.filter((other) => other !== former);
  const wasKicked = former?.reason === 'kicked';
  if (wasKicked) context.env.send(connection.id, 'seatLost', {});
  assignSeat(context, connection, wasKicked ? undefined : former);
}

export function join(context: MatchContext, id: ConnectionId, options: JoinOptions): JoinRefusal | null {
  const refusal = joinRefusal(context, options);
  if (refusal) return refusal;
  const name = sanitizeText(options.name ?? '');
  const connection: Connection = {
    id,
    name: isInvisible(name) ? '' : name,
    program: options.bot ?? false,
    needsLoadTime: options.hold ?? false,
    seat: null,
    rateLimits: new Map(),
  };
  // A battle that others are playing does not wait for a joiner to load.
  const isWaiting = context.world !== null && !hasEnded(context) && (isEmpty(context) || isWaitingForLoad(context));
  context.connections.set(id, connection);
  const claimed = seatClaimedBy(context, options);
  if (claimed) attachConnection(context, connection, claimed);
  else if (options.role !== 'spectator') seatNewcomer(context, connection, options.token);
  if (isWaiting) waitForLoading(context);
  // The last player who was not ready may have left while this one was disconnected.
  startIfAllReady(context);
  return null;
}

/** A connection that was replaced is already unknown, so its late close does nothing. */
export function disconnect(context: MatchContext, id: ConnectionId, deliberate: boolean): void {
  const seat = context.connections.get(id)?.seat;
  context.connections.delete(id);
  if (!seat) return;
  detachConnection(context, seat);
  if (!deliberate) return;
  runtimeOf(context, seat).departed = true;
  forfeitHostRights(context, seat);
  afterDeparture(context);
}

/** Removes the token's holder from the party permanently. If they are connected, they become a spectator. */
export function giveUp(context: MatchContext, token: string): void {
  context.lobby.former = context.lobby.former.filter((member) => member.token !== token);
  const seat = seatOf(context.lobby, token);
  if (!seat) return;
  vacate(context, seat);
  afterDeparture(context);
}

/** Like `giveUp`, but it also closes the holder's connection. */
export function giveUpAndDismiss(context: MatchContext, token: string): void {
  const seat = seatOf(context.lobby, token);
  const connection = seat && runtimeOf(context, seat).connection;
  giveUp(context, token);
  if (connection) dismiss(context, connection, 'replaced');
}
