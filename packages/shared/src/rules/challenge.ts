import type { Challenge } from '../content/level.ts';

/** For a challenge that counts `seconds`, `count` is the match's time. */
export function meetsChallenge({ atLeast = 0, atMost = Infinity }: Challenge, count: number): boolean {
  return count >= atLeast && count <= atMost;
}
