import type { Level } from '@holdline/shared/content/level';
import type { Pack } from '@holdline/shared/content/pack';
import type { Farewell, Messages, MessageType } from '@holdline/shared/protocol/messages';
import type { AnswerTo, Payload, RequestType } from '@holdline/shared/protocol/requests';
import type { MatchState } from '@holdline/shared/state/match-state';
import type { KickOrder } from './kicks.ts';
import type { Moderator, Person } from './people.ts';
import type { TimedPing } from './pings.ts';
import type { MatchSnapshot } from './snapshot.ts';

/** Identifies one connection. */
export type ConnectionId = string;

/** A seat as the server's bot sees it: the replicated state, and a way to send requests. */
export interface AutopilotSeat {
  pack: Pack;
  state: MatchState;
  seat: number;
  tick: number;
  pings: TimedPing[];
  /** What an absent owner had saved. The bot is not allowed to spend it. */
  reservedCredits: number;
  reservedRage: number;
  /** `state` shows the result by the time that this returns. */
  request<Type extends Exclude<RequestType, 'rematch'>>(type: Type, payload?: Payload<Type>): AnswerTo<Type>;
}

export interface MatchLimits {
  maxSpectators: number;
  /** Live defenders and enemies. Waves wait at the limit, and requests that would pass it are refused. */
  maxEntities: number;
  /** How long a seat waits for its owner before a bot plays it, and a teammate acts as host. */
  graceSeconds: number;
  /** How long a lobby keeps an absent player's seat, and an absent host can get their rights back. */
  lobbyGraceSeconds: number;
  /** How long a person may give no input, while another person plays, before they count as idle. */
  afkSeconds: number;
}

export const DEFAULT_MATCH_LIMITS: MatchLimits = {
  maxSpectators: 200,
  maxEntities: 1000,
  graceSeconds: 10,
  lobbyGraceSeconds: 120,
  afkSeconds: 60,
};

/** A pack that the server has loaded for a lobby. */
export interface PackChoice {
  pack: Pack;
  name: string;
  /** Tells the server that the match has this pack from now on. */
  use(): void;
}

export interface MatchClock {
  tick: number;
  /** Ticks in a second of real time. */
  rate: number;
}

/** Where the spectators of a delayed match have got to. */
export interface DelayedView {
  clock: MatchClock;
  /** The names in the seats, the bots' too. */
  names: string[];
  players: Person[];
}

/** What a match needs from outside. A room implements it with sockets; `simulate` and tests do without. */
export interface MatchEnvironment {
  /** The match's own. */
  code: string;
  limits: MatchLimits;
  /** No client gets the state. So it is written only when somebody asks, and without hits, cues and projectiles. */
  isHeadless?: boolean;
  moderator: Moderator;
  /** The date in UTC, such as `2027-01-01`. */
  today(): string;
  /** Asks for a save, after a change that no request made. */
  save(): void;
  newToken(): string;
  send<Type extends MessageType>(to: ConnectionId, type: Type, message: Messages[Type]): void;
  /** Tells the connection why, then closes it. The match has already removed it. */
  dismiss(connection: ConnectionId, reason: Farewell): void;
  /** Called in each tick of the battle while a seat is on autopilot, so that slow work can be spread out. */
  prepareAutopilot(pack: Pack, level: Level, tick: number): void;
  /** Called twice a second of match time for each seat on autopilot. */
  autopilot(seat: AutopilotSeat): void;
  /** Null if the server has no pack with this id. */
  openPack(id: string): Promise<PackChoice | null>;
  delayedView(): DelayedView;
  /** Whether the server is letting its matches end, and opens no rematch. */
  isDraining(): boolean;
  /** Gives a kick to the match with this code, without waiting for it. */
  passKick(code: string, order: KickOrder): void;
  /** Opens a new room from this snapshot and returns its code, or null if the server cannot. */
  openRematch(lobby: MatchSnapshot): Promise<string | null>;
}
