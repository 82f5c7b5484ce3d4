import { MatchState, PlayerState } from '@holdline/shared/state/match-state';
import { trackedFactory } from '../delta/tracked.ts';
export const newMatchState = trackedFactory(MatchState);
export const newPlayerState = trackedFactory(PlayerState);
/** Whether the next patch has anything in it. It is always true for a state that nobody encodes. */
export function hasChanges(state) {
    return state.$log?.hasChanges ?? true;
}
