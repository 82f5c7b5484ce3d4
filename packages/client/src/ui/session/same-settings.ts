import type { CreateOptions } from '@holdline/shared/protocol/joining';
import type { MatchState } from '@holdline/shared/state/match-state';

/** What a rematch would keep, for a new match in place of one whose room has closed. */
export function sameSettings({ packId, mode, difficulty, daily, guarded, delay, seed }: MatchState): CreateOptions {
  return { pack: packId, mode, difficulty, daily: daily !== '', guarded, delay, seed: seed ? Number(seed) : undefined };
}
