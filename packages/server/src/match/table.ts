import type { Pack } from '@holdline/shared/content/pack';
import type { Phase, VoteTopic } from '@holdline/shared/protocol/constants';
import type { World } from '../sim/world.ts';
import type { Allowances } from './allowance.ts';
import type { ChatRecord } from './chat.ts';
import type { ConnectionId, MatchHost } from './host.ts';
import type { JournalWriter } from './journal.ts';
import type { Lobby, Seat } from './snapshot.ts';

export interface Member {
  id: ConnectionId;
  name: string;
  program: boolean;
  /** It joined with `hold`, and has yet to say that it has drawn the field. */
  needsHold: boolean;
  /** Null for a spectator. */
  seat: Seat | null;
  allowances: Allowances;
}

export interface Savings {
  credits: number;
  rage: number;
}

/** What is known of a seat only while this process holds the match. */
export interface Presence {
  member: Member | null;
  /** Counts only while some other player is there to be kept waiting. */
  awayTicks: number;
  /** They said that they were going, so a lobby needn't wait for them. */
  departed: boolean;
  /** What the owner had saved when a bot took over; null while no bot stands in. */
  reserve: Savings | null;
  /** `tick` is on the table's clock. */
  lastInput: { tick: number; savings: Savings };
  /** Connected, but counted as away until their next input. */
  isIdle: boolean;
  /** The clock is held for them. */
  isLoading: boolean;
  pingMs: number;
  /** The seat's, so that reconnecting doesn't refill them. */
  allowances: Allowances;
}

export interface Pause {
  kind: 'brief' | 'vote' | 'countdown';
  by: number;
  ticksLeft: number;
}

export interface Vote {
  yes: Set<number>;
  /** How many waves had begun when it opened. */
  wavesBegun: number;
  ticksLeft: number;
}

/** Everything about one match. The modules beside this file are functions over it. */
export interface Table {
  readonly pack: Pack;
  readonly host: MatchHost;
  readonly lobby: Lobby;
  world: World | null;
  /** Null until a save asks for one, and again once something happens that it can't hold. */
  journal: JournalWriter | null;
  readonly members: Map<ConnectionId, Member>;
  /** By seat index, whether or not the seat is taken. */
  readonly presence: Presence[];
  readonly votes: Map<VoteTopic, Vote>;
  readonly chat: ChatRecord[];
  /** A host whose rights a teammate has until they are back. */
  absentHost: Seat | null;
  pause: Pause | null;
  holdTicksLeft: number;
  /** Real time, which runs on in the lobby and through pauses. */
  clockTicks: number;
  openingRematch: Promise<string | null> | null;
}

export function presenceOf(table: Table, seat: Seat): Presence {
  return table.presence[seat.index] as Presence;
}

export function seatAt(table: Table, index: number): Seat | undefined {
  return table.lobby.seats.find((seat) => seat.index === index);
}

export function isConnected(table: Table, seat: Seat): boolean {
  return presenceOf(table, seat).member !== null;
}

export function connectedSeats(table: Table): Seat[] {
  return table.lobby.seats.filter((seat) => isConnected(table, seat));
}

/** Connected, and not idle. */
export function isPresent(table: Table, seat: Seat): boolean {
  return isConnected(table, seat) && !presenceOf(table, seat).isIdle;
}

export function presentSeats(table: Table): Seat[] {
  return table.lobby.seats.filter((seat) => isPresent(table, seat));
}

/** Whether the lobby waits for this seat to be ready. */
export function isAwaited(table: Table, seat: Seat): boolean {
  return !table.world && !seat.ready && seat.carried !== 'gone' && !presenceOf(table, seat).departed;
}

export function savingsOf(table: Table, seat: Seat): Savings {
  const { Credits = 0, Rage = 0 } = table.world?.store.commander(seat.index)?.attributes ?? {};
  return { credits: Credits, rage: Rage };
}

export function isEmpty(table: Table): boolean {
  return table.presence.every((presence) => presence.member === null);
}

export function spectatorCount(table: Table): number {
  return table.members.size - connectedSeats(table).length;
}

/** Whether somebody outside the server holds the seat, here or not. */
export function hasOwner(seat: Seat): boolean {
  return seat.holder === 'person' || seat.holder === 'program';
}

export function isOnAutopilot(table: Table, seat: Seat): boolean {
  return !hasOwner(seat) || presenceOf(table, seat).reserve !== null;
}

export function phaseOf(table: Table): Phase {
  if (!table.world) return 'lobby';
  return table.world.data.outcome ?? (table.pause || isEmpty(table) ? 'paused' : 'running');
}

/** The clock stands still while somebody loads, although the phase is `running` and requests work. */
export function isHeld(table: Table): boolean {
  return table.presence.some((presence) => presence.isLoading);
}

export function hasEnded(table: Table): boolean {
  return Boolean(table.world?.data.outcome);
}

/** A battle is running and nobody is being waited for, so time alone changes nothing but the world. */
export function isCalm(table: Table): boolean {
  const isMissing = (seat: Seat): boolean => hasOwner(seat) && !isConnected(table, seat);
  return phaseOf(table) === 'running' && !isHeld(table) && table.votes.size === 0 && !table.lobby.seats.some(isMissing);
}
