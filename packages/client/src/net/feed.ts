import type { Pack } from '@holdline/shared/content/pack';
import type { Messages, MessageType } from '@holdline/shared/protocol/messages';
import type { Requester } from '@holdline/shared/protocol/requests';
import type { MatchState } from '@holdline/shared/state/match-state';
import type { ReadonlySignal } from '@preact/signals';

/** A live or replayed match. Views depend only on this interface, so they work for both. */
export interface MatchFeed {
  /** A lobby's pack can change. While `state.pack` is another's hash, that one is on its way, and `revision` waits. */
  readonly pack: Pack;
  /** Don't cache it: a reconnection or a seek replaces the object. */
  readonly state: MatchState;
  /** Increments after every patch. */
  readonly revision: ReadonlySignal<number>;
  /** Increments when time jumps (a rejoin, a seek, a hidden tab's return), so that views skip the missed events. */
  readonly epoch: ReadonlySignal<number>;
  /** The estimate of match time now, in fractional ticks. Within an epoch it is smooth and never runs backwards. */
  tick(): number;
}

export type ConnectionStatus = 'connected' | 'reconnecting' | 'closed';

/** A live match, as a player or a spectator. It survives reconnections. */
export interface MatchSession extends MatchFeed {
  readonly code: string;
  /** Null for a spectator. */
  readonly seat: ReadonlySignal<number | null>;
  readonly status: ReadonlySignal<ConnectionStatus>;
  /** True from a change of the lobby's pack until that pack has arrived. */
  readonly isLoadingPack: ReadonlySignal<boolean>;
  readonly pingMs: ReadonlySignal<number>;
  /** Sends a request with the next `seq`. It never rejects: a lost connection answers `unavailable`. */
  readonly request: Requester;
  /** Tells the server that the battlefield is on screen. Until then it delays the start, for a limited time. */
  reportDrawn(): void;
  /** Returns a function that unsubscribes. */
  onMessage<Type extends MessageType>(type: Type, listener: (message: Messages[Type]) => void): () => void;
}
