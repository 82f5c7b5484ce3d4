import type { MatchState } from '@holdline/shared/state/match-state';
import type { MatchFeed } from '../../net/feed.ts';

/** The state, for a component that is to be redrawn after every patch. */
export function useMatchState(feed: MatchFeed): MatchState {
  void feed.revision.value;
  return feed.state;
}
