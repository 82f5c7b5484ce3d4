import { MAX_PLAYERS } from '@holdline/shared/content/rules';
import { NO_SEAT } from '@holdline/shared/protocol/constants';
import { releaseHeldPowers } from '../sim/commands.ts';
import { newAnswerLog } from './answer-log.ts';
import { enlist } from './battle.ts';
import type { Seat } from './snapshot.ts';
import {
  connectedSeats,
  hasEnded,
  hasOwner,
  isConnected,
  phaseOf,
  presenceOf,
  seatAt,
  type Member,
  type Presence,
  type Table,
} from './table.ts';
import { withdrawVotes } from './votes.ts';

export const BRIEF_PAUSES_EACH = 3;

export function newPresence(): Presence {
  return { member: null, awayTicks: 0, departed: false, reserve: null, isLoading: false, pingMs: 0, allowances: {} };
}

/** A seat that was given up comes first, because it has units waiting. */
export function freeSeatIndexes(table: Table): number[] {
  const vacant = table.lobby.seats.filter((seat) => seat.holder === 'vacant').map((seat) => seat.index);
  const unused = [...Array(MAX_PLAYERS).keys()].filter((index) => !seatAt(table, index));
  return [...vacant, ...unused];
}

/** Gives the first free seat to a newcomer, who joins the battle if there is one. */
export function fillSeat(table: Table, holder: Seat['holder'], name: string): Seat | undefined {
  const { lobby, world } = table;
  const [index] = freeSeatIndexes(table);
  if (index === undefined) return undefined;
  const isBot = holder === 'bot';
  const seat: Seat = {
    index,
    holder,
    name: name || `${isBot ? 'Bot' : 'Player'} ${index + 1}`,
    token: isBot ? '' : table.host.newToken(),
    ready: isBot || world !== null,
    // Leaving and sitting down again earns no more pauses.
    pausesLeft: seatAt(table, index)?.pausesLeft ?? BRIEF_PAUSES_EACH,
    answers: newAnswerLog(),
  };
  lobby.seats = [...lobby.seats.filter((other) => other.index !== index), seat].sort((a, b) => a.index - b.index);
  lobby.hadPerson ||= holder === 'person';
  table.presence[index] = newPresence();
  if (world && !world.store.commander(index)) enlist(world, index);
  return seat;
}

export function sitDown(table: Table, member: Member, seat: Seat): void {
  const presence = presenceOf(table, seat);
  const previous = presence.member;
  standUp(table, seat);
  if (previous) {
    table.members.delete(previous.id);
    table.host.dismiss(previous.id, 'replaced');
  }
  Object.assign(presence, { member, awayTicks: 0, departed: false, reserve: null });
  Object.assign(member, { seat, name: seat.name, allowances: presence.allowances });
  if (table.lobby.hostSeat === NO_SEAT) table.lobby.hostSeat = seat.index;
}

/** Undoes what only its present player could finish. Nothing may land while the match stands still. */
export function dropControls(table: Table, seat: Seat): void {
  withdrawVotes(table, seat);
  const { world } = table;
  const commander = world?.store.commander(seat.index);
  if (world && commander && !hasEnded(table)) releaseHeldPowers(world, commander, phaseOf(table) === 'paused');
}

/** Parts a seat from its connection or its bot. The token still claims it. */
export function standUp(table: Table, seat: Seat): void {
  const presence = presenceOf(table, seat);
  dropControls(table, seat);
  if (presence.member) presence.member.seat = null;
  Object.assign(presence, { member: null, pingMs: 0, isLoading: false });
}

/** Ends the holder's claim for good. */
export function vacate(table: Table, seat: Seat): void {
  standUp(table, seat);
  table.presence[seat.index] = newPresence();
  if (table.world) Object.assign(seat, { holder: 'vacant', token: '' });
  else table.lobby.seats = table.lobby.seats.filter((other) => other !== seat);
  // With no token left, nobody could ever open them again.
  if (!table.lobby.seats.some(hasOwner)) table.lobby.seatsOpen = true;
  if (table.lobby.hostSeat !== seat.index) return;
  table.lobby.hostSeat = NO_SEAT;
  passOnHostRights(table);
}

/** To a connected player, a person for choice. With nobody to take them, they stay where they are. */
export function passOnHostRights(table: Table): void {
  const host = seatAt(table, table.lobby.hostSeat);
  if (host && isConnected(table, host)) return;
  const present = connectedSeats(table);
  const heir = present.find((seat) => seat.holder === 'person') ?? present[0];
  if (heir) table.lobby.hostSeat = heir.index;
}
