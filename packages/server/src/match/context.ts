import type { Pack } from '@holdline/shared/content/pack';
import { MAX_PLAYERS } from '@holdline/shared/content/rules';
import type { Phase, VoteTopic } from '@holdline/shared/protocol/constants';
import type { Messages, MessageType } from '@holdline/shared/protocol/messages';
import type { Rate } from '@holdline/shared/protocol/requests';
import { TICKS_PER_SECOND } from '@holdline/shared/rules/time';
import type { Resources } from '../sim/commands/read.ts';
import type { World } from '../sim/world.ts';
import type { TokenBucket } from '../token-bucket.ts';
import type { LoggedAnswer } from './answer-log.ts';
import type { ChatRecord } from './chat.ts';
import type { ConnectionId, MatchClock, MatchEnvironment } from './environment.ts';
import type { JournalWriter } from './journal.ts';
import { NO_IDENTITY, type Identity } from './people.ts';
import { PingLog } from './pings.ts';
import type { OpenReport } from './reports.ts';
import type { Lobby, Seat } from './snapshot.ts';

/** A connected player or spectator. */
export interface Connection {
  id: ConnectionId;
  name: string;
  /** It joined with `bot`. */
  program: boolean;
  /** It joined with `hold`, and has not sent `drawn` yet. */
  needsLoadTime: boolean;
  identity: Identity;
  /** The invite that it joined with, right or wrong. */
  invite?: string;
  /** For a player who left their seat: the value of `clockTicks` at which delayed spectators see that. */
  seenFromTick?: number;
  /** Null for a spectator. */
  seat: Seat | null;
  rateLimits: Map<Rate, TokenBucket>;
}

/** The part of a seat that is not saved. */
export interface SeatRuntime {
  connection: Connection | null;
  /** That of its last connection. */
  identity: Identity;
  /** How long the owner has been disconnected. It counts only while another player is connected. */
  awayTicks: number;
  /** The owner left on purpose, so a lobby does not wait for them. */
  departed: boolean;
  /** What the owner had saved when the bot took over. Null unless the bot is playing for an owner. */
  reserve: Resources | null;
  /** `tick` is a value of `clockTicks`. */
  lastInput: { tick: number; resources: Resources };
  /** The owner is connected, but counts as away until their next input. */
  isIdle: boolean;
  /** The battle is waiting for this seat's client to draw the field. */
  isLoading: boolean;
  pingMs: number;
  /** The seat's connection shares these, so that reconnecting does not reset them. */
  rateLimits: Map<Rate, TokenBucket>;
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

/** All the data of one match. The other modules in this folder are functions that take it. */
export interface MatchContext {
  /** It changes only in the lobby. */
  pack: Pack;
  /** How often the host has asked for another pack, so that only the last request counts. */
  packRequests: number;
  readonly env: MatchEnvironment;
  readonly lobby: Lobby;
  /** Null in the lobby. Change it only through `runCommand`. */
  world: World | null;
  /** Null until the battle's first checkpoint. */
  journal: JournalWriter | null;
  /** Each seat's newest answer at the last checkpoint. */
  checkpointAnswers: Map<Seat, LoggedAnswer | undefined>;
  readonly connections: Map<ConnectionId, Connection>;
  /** By seat index, whether or not the seat is taken. */
  readonly seatRuntimes: SeatRuntime[];
  readonly votes: Map<VoteTopic, Vote>;
  readonly chat: ChatRecord[];
  /** The reports that still collect chat. */
  reports: OpenReport[];
  readonly pings: PingLog;
  /** The host who has lent the rights to a teammate, and gets them back on return. */
  absentHost: Seat | null;
  pause: Pause | null;
  loadingTicksLeft: number;
  /** Real time in ticks. It also advances in the lobby and during pauses. */
  clockTicks: number;
  openingRematch: Promise<string | null> | null;
  /** The value of `clockTicks` from which it may try to open an expedition's next stage. */
  nextStageTick: number;
}

export function newSeatRuntime(): SeatRuntime {
  return {
    connection: null,
    identity: NO_IDENTITY,
    awayTicks: 0,
    departed: false,
    reserve: null,
    lastInput: { tick: 0, resources: { credits: 0, rage: 0 } },
    isIdle: false,
    isLoading: false,
    pingMs: 0,
    rateLimits: new Map(),
  };
}

export function newContext(pack: Pack, lobby: Lobby, env: MatchEnvironment): MatchContext {
  return {
    pack,
    packRequests: 0,
    env,
    lobby,
    world: null,
    journal: null,
    checkpointAnswers: new Map(),
    connections: new Map(),
    seatRuntimes: Array.from({ length: MAX_PLAYERS }, newSeatRuntime),
    votes: new Map(),
    chat: [],
    reports: [],
    pings: new PingLog(),
    absentHost: null,
    pause: null,
    loadingTicksLeft: 0,
    clockTicks: 0,
    openingRematch: null,
    nextStageTick: 0,
  };
}

export function runtimeOf(context: MatchContext, seat: Seat): SeatRuntime {
  return context.seatRuntimes[seat.index] as SeatRuntime;
}

export function seatAt(context: MatchContext, index: number): Seat | undefined {
  return context.lobby.seats.find((seat) => seat.index === index);
}

export function isConnected(context: MatchContext, seat: Seat): boolean {
  return runtimeOf(context, seat).connection !== null;
}

export function connectedSeats(context: MatchContext): Seat[] {
  return context.lobby.seats.filter((seat) => isConnected(context, seat));
}

/** Connected, and not idle. */
export function isActive(context: MatchContext, seat: Seat): boolean {
  return isConnected(context, seat) && !runtimeOf(context, seat).isIdle;
}

export function activeSeats(context: MatchContext): Seat[] {
  return context.lobby.seats.filter((seat) => isActive(context, seat));
}

/** Whether the lobby waits for this seat to be ready. */
export function isAwaited(context: MatchContext, seat: Seat): boolean {
  return !context.world && !seat.ready && seat.carried !== 'gone' && !runtimeOf(context, seat).departed;
}

/** Whether no player is connected. Spectators do not count. */
export function isEmpty(context: MatchContext): boolean {
  return context.seatRuntimes.every((runtime) => runtime.connection === null);
}

export function spectatorCount(context: MatchContext): number {
  return context.connections.size - connectedSeats(context).length;
}

export function spectatorsOf(context: MatchContext): Connection[] {
  return [...context.connections.values()].filter(({ seat }) => seat === null);
}

/** Whether this is a spectator who must learn nothing of the match's present. */
export function isDelayed({ lobby }: MatchContext, connection: Connection | undefined): boolean {
  return lobby.delay > 0 && !connection?.seat;
}

/** Whether a person or a program holds the seat, connected or not. */
export function hasOwner(seat: Seat): boolean {
  return seat.holder === 'person' || seat.holder === 'program';
}

export function isOnAutopilot(context: MatchContext, seat: Seat): boolean {
  return !hasOwner(seat) || runtimeOf(context, seat).reserve !== null;
}

export function phaseOf(context: MatchContext): Phase {
  if (!context.world) return 'lobby';
  return context.world.data.outcome ?? (context.pause || isEmpty(context) ? 'paused' : 'running');
}

/** While a client loads, the battle does not advance, but the phase is `running` and requests work. */
export function isWaitingForLoad(context: MatchContext): boolean {
  return context.seatRuntimes.some((runtime) => runtime.isLoading);
}

export function clockOf(context: MatchContext): MatchClock {
  const isTicking = phaseOf(context) === 'running' && !isWaitingForLoad(context);
  return { tick: context.world?.data.tick ?? 0, rate: isTicking ? TICKS_PER_SECOND * context.lobby.speed : 0 };
}

export function hasEnded(context: MatchContext): boolean {
  return Boolean(context.world?.data.outcome);
}

/** Delayed spectators get only their own chat, since any other message is news of the present. */
export function broadcast<Type extends MessageType>(
  context: MatchContext,
  type: Type,
  message: Messages[Type],
  isRecipient: (connection: Connection) => boolean = () => true,
): void {
  for (const connection of context.connections.values()) {
    if (type !== 'chat' && isDelayed(context, connection)) continue;
    if (isRecipient(connection)) context.env.send(connection.id, type, message);
  }
}
