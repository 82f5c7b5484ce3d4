import { MAX_NAME_LENGTH, OLDEST_PROTOCOL_VERSION } from '@holdline/shared/protocol/constants';
import type { JoinRefusal } from '@holdline/shared/protocol/join-refusals';
import type { JoinOptions } from '@holdline/shared/protocol/joining';
import { hashOf } from '../sim/create-world.ts';
import { waitForLoading } from './loading.ts';
import { forfeitHostRights } from './host-rights.ts';
import type { ConnectionId } from './environment.ts';
import { isKeptOut } from './kicks.ts';
import { cleanName, nameForSpectator } from './names.ts';
import { formerMember, seatOf, standingOf } from './party.ts';
import { NO_IDENTITY, type Identity } from './people.ts';
import { dismiss, fillSeat, freeSeatIndexes, attachConnection, detachConnection, vacate } from './seats.ts';
import type { FormerMember, Lobby, Seat } from './snapshot.ts';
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
import { textRefusal } from './text.ts';

/** A client's join options, and what the server knows of it. */
export interface Arrival extends Omit<JoinOptions, 'invite' | 'device' | 'password' | 'auth'> {
  invite?: string;
  identity?: Identity;
  /** It has just created the match, and so needs no invite. */
  isCreator?: boolean;
}

/** Hashes are compared, so that the time taken says nothing of the secret. */
export function isInvited(lobby: Lobby, invite = ''): boolean {
  return lobby.invite === '' || hashOf(invite) === hashOf(lobby.invite);
}

/** With the code alone and no role, a client of a guarded match watches. */
export function roleOf({ role, token, invite, isCreator }: Arrival, isGuarded: boolean): 'player' | 'spectator' {
  return role ?? (isGuarded && !token && !invite && !isCreator ? 'spectator' : 'player');
}

function onlyWatches({ lobby }: MatchContext, arrival: Arrival): boolean {
  return roleOf(arrival, lobby.invite !== '') === 'spectator';
}

function seatClaimedBy(context: MatchContext, { token, role }: Arrival): Seat | undefined {
  return role === 'spectator' ? undefined : seatOf(context.lobby, token);
}

function newSeatRefusal(context: MatchContext, former?: FormerMember): JoinRefusal | null {
  if (hasEnded(context)) return 'ended';
  if (freeSeatIndexes(context).length === 0) return 'full';
  return context.lobby.seatsOpen || former?.reason === 'missed' ? null : 'seats_closed';
}

export function joinRefusal(context: MatchContext, options: Arrival): JoinRefusal | null {
  if (options.protocol !== undefined && options.protocol < OLDEST_PROTOCOL_VERSION) return 'old_protocol';
  if (seatClaimedBy(context, options)) return null;
  const { lobby } = context;
  if (isKeptOut(lobby, options.token, options.identity)) return 'kicked';
  if (textRefusal(options.name ?? '', MAX_NAME_LENGTH) === 'too_long') return 'name_too_long';
  if (onlyWatches(context, options)) {
    return spectatorCount(context) < context.env.limits.maxSpectators ? null : 'spectators_full';
  }
  const former = formerMember(lobby, options.token);
  const mayPlay =
    options.isCreator || standingOf(lobby, options.token) === 'absent' || isInvited(lobby, options.invite);
  // The invite is checked first, since the other refusals are news of the present.
  const refusal = mayPlay ? newSeatRefusal(context, former) : 'needs_invite';
  return refusal && former?.reason === 'kicked' ? 'kicked' : refusal;
}

/** Gives a connection a free seat, if there is one. */
export function assignSeat(context: MatchContext, connection: Connection, former?: FormerMember): void {
  const seat = fillSeat(context, connection, former);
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

export function join(context: MatchContext, id: ConnectionId, options: Arrival): JoinRefusal | null {
  const refusal = joinRefusal(context, options);
  if (refusal) return refusal;
  const connection: Connection = {
    id,
    name: cleanName(context, options.name ?? ''),
    program: options.bot ?? false,
    needsLoadTime: options.hold ?? false,
    identity: options.identity ?? NO_IDENTITY,
    invite: options.invite,
    seat: null,
    rateLimits: new Map(),
  };
  // A battle that others are playing does not wait for a joiner to load.
  const isWaiting = context.world !== null && !hasEnded(context) && (isEmpty(context) || isWaitingForLoad(context));
  context.connections.set(id, connection);
  const claimed = seatClaimedBy(context, options);
  if (claimed) attachConnection(context, connection, claimed);
  else if (onlyWatches(context, options)) connection.name = nameForSpectator(context, connection, connection.name);
  else seatNewcomer(context, connection, options.token);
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
