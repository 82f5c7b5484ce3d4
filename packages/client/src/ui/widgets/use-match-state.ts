import type { MatchState } from '@holdline/shared/state/match-state';
import type { MatchFeed } from '../../net/feed.ts';

/** Returns the state, and re-renders the calling component after every patch. */
export function useMatchState(feed: MatchFeed): MatchState {
  void feed.revision.value;
  return feed.state;
}
