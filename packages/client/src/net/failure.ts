import { joinRefusalOf, type JoinRefusal } from '@holdline/shared/protocol/join-refusals';
import { signal } from '@preact/signals';

/** Why a join failed: a server's reason, no answer (`unreachable`), or a saved seat's match is gone (`expired`). */
export type Failure = JoinRefusal | 'unreachable' | 'expired';

export class JoinFailure extends Error {
  constructor(readonly reason: Failure) {
    super(reason);
  }
}

export function failureOf(error: unknown): Failure {
  if (error instanceof JoinFailure) return error.reason;
  if (!(error instanceof Error)) return 'unreachable';
  // The SDK gives an HTTP status as `code`. A proxy whose server is down answers 502 to 504, with no reason of ours.
  const isServerDown = 'code' in error && typeof error.code === 'number' && error.code >= 500 && error.code < 600;
  return joinRefusalOf(error.message) || (isServerDown ? 'unavailable' : 'unreachable');
}

/** When the ban that refused the last join ends, in milliseconds since 1970. Null if the server didn't say. */
export const banEndsAt = signal<number | null>(null);

/** A refusal has only a reason and words, so a ban's end is read from the words. */
export function banEndIn(error: unknown): number | null {
  const time = error instanceof Error && /\d{4}-\d\d-\d\dT[\d:.]+Z/.exec(error.message)?.[0];
  return (time && Date.parse(time)) || null;
}

const RETRYABLE: readonly Failure[] = ['unreachable', 'unavailable', 'rate_limited', 'server_busy', 'server_full'];

/** Whether the same attempt may work later. */
export function isRetryable(failure: Failure): boolean {
  return RETRYABLE.includes(failure);
}
