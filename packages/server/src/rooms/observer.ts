import type { RequestType } from '@holdline/shared/protocol/requests';

/**
 * - `empty`: nobody has been connected for a while.
 * - `restarting`: the server is stopping, or the match now belongs to another node.
 * - The rest are farewells too, which everyone connected is told.
 */
export type CloseReason = 'empty' | 'idle' | 'restarting' | 'closed_by_admin' | 'crashed';

/** The right to run a match. Without it another node may be running the same one, so a room confirms nothing. */
export interface RoomLease {
  /** False once it has run out, until it is renewed. */
  readonly isCurrent: boolean;
  /** Waits until it is known whether this node still has the match. If it doesn't, the room is about to close. */
  check(): Promise<boolean>;
}

/** Hears what happens in one room. A throw here ends that room. */
export interface RoomObserver {
  lease?: RoomLease;
  /** After every 50 ms step, in every phase. */
  ticked?(): void;
  /** A request has changed the match. */
  accepted?(type: RequestType): void;
  /** An answer waits for this, because it must still be true after a crash. */
  flush?(): Promise<void>;
  /** Every patch, even with nobody connected. The bytes last only until the call returns. */
  patched?(patch: Uint8Array): void;
  joined?(connection: string): void;
  /** The room is empty when `match.connections` is 0. */
  left?(connection: string): void;
  /** The match stands exactly as it was when the room closed. Shutdown, and waking this code, wait for the promise. */
  closed?(reason: CloseReason, error?: unknown): void | Promise<void>;
}
