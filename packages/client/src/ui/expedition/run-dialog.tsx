import type { JSX } from 'preact';
import type { MatchFeed } from '../../net/feed.ts';
import { Dialog } from '../kit/dialog.tsx';
import { runTitle } from '../widgets/run-labels.ts';
import { useMatchState } from '../widgets/use-match-state.ts';
import { PartyBoons } from './boons.tsx';
import { RunStatus } from './trail.tsx';

/** The run so far, with what everybody's boons do. */
export function RunDialog({ feed, onClose }: { feed: MatchFeed; onClose: () => void }): JSX.Element {
  const state = useMatchState(feed);
  return (
    <Dialog class="wide" title={runTitle(state)} onClose={onClose}>
      {/* It has no controls, so it takes the focus itself for keys to scroll it. */}
      <div class="stack run-summary" role="group" aria-label={runTitle(state)} tabIndex={0}>
        <RunStatus feed={feed} />
        <PartyBoons pack={feed.pack} players={[...state.players.values()].sort((a, b) => a.seat - b.seat)} />
      </div>
    </Dialog>
  );
}
