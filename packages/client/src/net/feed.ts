import type { Pack } from '@holdline/shared/content/pack';
import type { Messages, MessageType } from '@holdline/shared/protocol/messages';
import type { Requester } from '@holdline/shared/protocol/requests';
import type { MatchState } from '@holdline/shared/state/match-state';
import type { ReadonlySignal } from '@preact/signals';

/** A match to look at, live or replayed. Views know nothing else about where it comes from. */
export interface MatchFeed {
  readonly pack: Pack;
  /** Read it afresh each time: a reconnection or a seek replaces the object. */
  readonly state: MatchState;
  /** Counts up after every patch. */
  readonly revision: ReadonlySignal<number>;
  /** Counts up when time has jumped (a rejoin, a seek, a hidden tab's return), so what was missed is not played. */
  readonly epoch: ReadonlySignal<number>;
  /** The estimate of match time now, in fractional ticks. Within an epoch it is smooth and never runs backwards. */
  tick(): number;
}

export type ConnectionStatus = 'connected' | 'reconnecting' | 'closed';

/** A live match, in a seat or watching. It outlives any one socket. */
export interface MatchSession extends MatchFeed {
  readonly code: string;
  /** Null for a spectator. */
  readonly seat: ReadonlySignal<number | null>;
  readonly status: ReadonlySignal<ConnectionStatus>;
  readonly pingMs: ReadonlySignal<number>;
  /** Adds `seq` where a request takes one. Never rejects: a lost connection answers `unavailable`. */
  readonly request: Requester;
  /** Call it once the field is on screen: until then the server holds the clock, for a while. */
  reportDrawn(): void;
  /** Returns the function that stops listening. */
  onMessage<Type extends MessageType>(type: Type, listener: (message: Messages[Type]) => void): () => void;
}
