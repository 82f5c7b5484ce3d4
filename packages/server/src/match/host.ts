import type { Pack } from '@holdline/shared/content/pack';
import type { Farewell, Messages, MessageType } from '@holdline/shared/protocol/messages';
import type { AnswerTo, Payload, RequestType } from '@holdline/shared/protocol/requests';
import type { LiveMatchState } from './replication/state.ts';
import type { MatchSnapshot } from './snapshot.ts';

/** Names one connection for as long as it lasts. */
export type ConnectionId = string;

/** A seat as the server's bot sees it: the replicated view, and the requests that any player has. */
export interface AutopilotSeat {
  pack: Pack;
  state: LiveMatchState;
  seat: number;
  tick: number;
  /** What an absent owner had saved. The match refuses to spend into it, or to retreat their units. */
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
  /** How long a person may give no input, while another plays, before they count as away. */
  afkSeconds: number;
}

export const DEFAULT_MATCH_LIMITS: MatchLimits = {
  maxSpectators: 200,
  maxEntities: 1000,
  graceSeconds: 10,
  lobbyGraceSeconds: 120,
  afkSeconds: 60,
};

/** All that a match needs from the outside. A room supplies sockets; `simulate` and tests supply none. */
export interface MatchHost {
  limits: MatchLimits;
  newToken(): string;
  send<Type extends MessageType>(to: ConnectionId, type: Type, message: Messages[Type]): void;
  /** Tells the connection why, then closes it. The match has already forgotten it. */
  dismiss(connection: ConnectionId, reason: Farewell): void;
  /** Called twice a second of match time for each seat on autopilot. */
  autopilot(seat: AutopilotSeat): void;
  /** Opens a new room on `Match.restore` of this lobby, and gives its code; null if the server can't. */
  openRematch(lobby: MatchSnapshot): Promise<string | null>;
}
