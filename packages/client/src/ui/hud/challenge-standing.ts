import type { Challenge } from '@holdline/shared/content/level';
import { meetsChallenge } from '@holdline/shared/rules/challenge';

/** A count only grows, so `met` and `failed` are final. `holding` can still be lost, and `open` can still be met. */
export type Standing = 'open' | 'holding' | 'met' | 'failed';

export function standingOf(challenge: Challenge, count: number): Standing {
  const { atMost } = challenge;
  if (meetsChallenge(challenge, count)) return atMost === undefined ? 'met' : 'holding';
  return count > (atMost ?? Infinity) ? 'failed' : 'open';
}
