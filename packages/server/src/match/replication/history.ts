import { SAMPLE_LENGTH } from '@holdline/shared/state/history';
import type { MatchState } from '@holdline/shared/state/match-state';

/** Sends only the new samples, unless the old ones have been thinned out. */
export function replicateHistory(samples: number[], { history }: MatchState): void {
  const lastSent = history.length - SAMPLE_LENGTH;
  if (lastSent >= 0 && history[lastSent] !== samples[lastSent]) history.clear();
  if (samples.length > history.length) history.push(...samples.slice(history.length));
}
