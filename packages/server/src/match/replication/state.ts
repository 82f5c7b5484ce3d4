import { MatchState, PlayerState } from '@holdline/shared/state/match-state';
import { trackedFactory, type Tracked } from '../delta/tracked.ts';

/** The server's copy of the replicated state, which records its own changes. */
export type LiveMatchState = Tracked<MatchState>;

export const newMatchState: () => LiveMatchState = trackedFactory(MatchState);
export const newPlayerState: () => Tracked<PlayerState> = trackedFactory(PlayerState);

/** Whether the next patch has anything in it. It is always true for a state that nobody encodes. */
export function hasChanges(state: LiveMatchState): boolean {
  return state.$log?.hasChanges ?? true;
}
