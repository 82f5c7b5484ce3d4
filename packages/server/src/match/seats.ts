import { MAX_PLAYERS } from '@holdline/shared/content/rules';
import { NO_SEAT } from '@holdline/shared/protocol/constants';
import type { Farewell } from '@holdline/shared/protocol/messages';
import { firstHeroOf } from '@holdline/shared/rules/heroes';
import { resourcesOf, seatsInPlay } from '../sim/commands/read.ts';
import { newAnswerLog } from './answer-log.ts';
import {
  hasEnded,
  hasOwner,
  newSeatRuntime,
  phaseOf,
  runtimeOf,
  seatAt,
  type Connection,
  type MatchContext,
} from './context.ts';
import { forgetScore } from './expedition/run.ts';
import { grantFor, recordKeptGrant } from './grants.ts';
import { heroOfSeat } from './heroes.ts';
import { forfeitHostRights, returnHostRights } from './host-rights.ts';
import { runCommand } from './journal.ts';
import { nameForSeat } from './names.ts';
import { recordFormerMember } from './party.ts';
import type { FormerMember, Seat } from './snapshot.ts';
import { withdrawVotes } from './votes.ts';

export const BRIEF_PAUSES_EACH = 3;

/** Vacant seats come first, because they have units that need an owner. */
export function freeSeatIndexes(context: MatchContext): number[] {
  const vacant = context.lobby.seats.filter((seat) => seat.holder === 'vacant').map((seat) => seat.index);
  const unused = [...Array(MAX_PLAYERS).keys()].filter((index) => !seatAt(context, index));
  return [...vacant, ...unused];
}

/** A newcomer takes over a vacant seat's credits and units, but not its score. In a new seat they get a grant. */
function joinBattle(context: MatchContext, seat: Seat): void {
  const { world, lobby } = context;
  if (!world) return;
  if (seatsInPlay(world).includes(seat.index)) {
    runCommand(context, seat.index, 'resetScore', {});
  } else {
    const hero = heroOfSeat(context, seat);
    seat.granted = grantFor(world, lobby, seat.index);
    runCommand(context, NO_SEAT, 'addCommander', { seat: seat.index, credits: seat.granted, hero });
  }
}

/** Gives a free seat to a newcomer, or with none to a bot. A former member keeps their token, and their seat if it is free. */
export function fillSeat(context: MatchContext, newcomer: Connection | null, former?: FormerMember): Seat | undefined {
  const { lobby, world } = context;
  const free = freeSeatIndexes(context);
  const index = free.find((each) => each === former?.seat) ?? free[0];
  if (index === undefined) return undefined;
  const isBot = newcomer === null;
  const holder = isBot ? 'bot' : newcomer.program ? 'program' : 'person';
  const vacant = seatAt(context, index);
  const seat: Seat = {
    index,
    holder,
    name: nameForSeat(context, { holder, index }, newcomer?.name ?? '', newcomer ?? undefined),
    token: isBot ? '' : (former?.token ?? context.env.newToken()),
    ready: isBot || world !== null,
    // Leaving a seat and taking it again must not restore its pauses.
    pausesLeft: vacant?.pausesLeft ?? BRIEF_PAUSES_EACH,
    answers: newAnswerLog(),
    granted: vacant?.granted ?? 0,
    carried: null,
    hero: '',
    mayChooseHero: world !== null && !isBot && firstHeroOf(context.pack) !== '',
  };
  lobby.seats = [...lobby.seats.filter((other) => other !== vacant), seat].sort((a, b) => a.index - b.index);
  lobby.hadPerson ||= holder === 'person';
  context.seatRuntimes[index] = newSeatRuntime();
  if (lobby.run) forgetScore(lobby.run, index);
  joinBattle(context, seat);
  return seat;
}

/** Removes a connection that has no seat from the match, and closes it. */
export function dismiss(context: MatchContext, { id }: Connection, reason: Farewell): void {
  context.connections.delete(id);
  context.env.dismiss(id, reason);
}

/** Gives control of a seat to a connection, and closes the one that had it. */
export function attachConnection(context: MatchContext, connection: Connection, seat: Seat): void {
  const runtime = runtimeOf(context, seat);
  const previous = runtime.connection;
  detachConnection(context, seat);
  if (previous) dismiss(context, previous, 'replaced');
  const lastInput = { tick: context.clockTicks, resources: resourcesOf(context.world, seat.index) };
  Object.assign(runtime, {
    connection,
    identity: connection.identity,
    awayTicks: 0,
    departed: false,
    reserve: null,
    lastInput,
  });
  Object.assign(connection, { seat, name: seat.name, rateLimits: runtime.rateLimits });
  seat.carried = null;
  if (context.lobby.hostSeat === NO_SEAT) context.lobby.hostSeat = seat.index;
  returnHostRights(context, seat);
}

/** Withdraws the seat's votes and releases its held powers. In a pause they are cancelled, since nothing may hit. */
export function releaseControls(context: MatchContext, seat: Seat): void {
  withdrawVotes(context, seat);
  runCommand(context, seat.index, 'releaseHeldPowers', { cancel: phaseOf(context) === 'paused' });
}

/** Takes control of a seat from its connection or its bot. The token still claims the seat. */
export function detachConnection(context: MatchContext, seat: Seat): void {
  const runtime = runtimeOf(context, seat);
  releaseControls(context, seat);
  if (runtime.connection) runtime.connection.seat = null;
  Object.assign(runtime, { connection: null, pingMs: 0, isIdle: false, isLoading: false });
}

/** Ends the holder's claim. In a battle the seat remains, and a bot plays it. */
export function vacate(context: MatchContext, seat: Seat): void {
  const { lobby } = context;
  detachConnection(context, seat);
  context.seatRuntimes[seat.index] = newSeatRuntime();
  if (context.world)
    Object.assign(seat, { holder: 'vacant', token: '', answers: newAnswerLog(), mayChooseHero: false });
  else lobby.seats = lobby.seats.filter((other) => other !== seat);
  // With no player left, nobody could open the seats again.
  if (!lobby.seats.some(hasOwner)) lobby.seatsOpen = true;
  forfeitHostRights(context, seat);
  if (lobby.hostSeat === seat.index) lobby.hostSeat = NO_SEAT;
}

/** Frees the lobby seat of an absent player, who remains a member of the party. */
export function expireSeat(context: MatchContext, seat: Seat): void {
  recordFormerMember(context.lobby, seat, seat.carried ? 'missed' : 'lapsed');
  vacate(context, seat);
}

/** Removes a seat that nobody owns. The battle is then scaled for the smaller party. */
export function removeSeat(context: MatchContext, seat: Seat): void {
  const { world, lobby } = context;
  vacate(context, seat);
  // After the end the seat remains, because the result lists it.
  if (!world || hasEnded(context)) return;
  recordKeptGrant(world, lobby, seat);
  runCommand(context, seat.index, 'removeCommander', {});
  lobby.seats = lobby.seats.filter((other) => other !== seat);
}
