import type { RequestType } from '@holdline/shared/protocol/requests';

/**
 * `empty` means that nobody has been connected for a while. `restarting` means that the server is stopping, or that
 * another node now has the match. Every reason but `empty` is also sent to the clients, as their farewell.
 */
export const CLOSE_REASONS = ['empty', 'idle', 'restarting', 'closed_by_admin', 'crashed'] as const;
export type CloseReason = (typeof CLOSE_REASONS)[number];

/** The right to run a match. Without it, another node may be running the same match, so the room accepts nothing. */
export interface RoomLease {
  /** False from when the lease expires until it is renewed. */
  readonly isCurrent: boolean;
  /** Waits until it is known whether this node still has the match. If not, the room is about to close. */
  check(): Promise<boolean>;
}

/** Receives the events of one room. If a method throws, that room closes as crashed. */
export interface RoomObserver {
  lease?: RoomLease;
  /** Called after every tick, in every phase. */
  ticked?(): void;
  /** Called when a request has changed the match. */
  accepted?(type: RequestType): void;
  /** Called before an answer that must still be true after a crash. The answer waits for the promise. */
  flush?(): Promise<void>;
  /** Called with every patch, even if nobody is connected. */
  patched?(patch: Uint8Array): void;
  joined?(connection: string): void;
  left?(connection: string): void;
  /** Called once the match has stopped. Shutdown, and restoring this match again, wait for the promise. */
  closed?(reason: CloseReason, error?: unknown): void | Promise<void>;
}
