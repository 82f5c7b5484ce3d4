import { readHistory, type History } from '@holdline/shared/state/history';
import type { MatchState } from '@holdline/shared/state/match-state';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { playerName } from '../../strings/player-name.ts';
import { t } from '../../strings/t.ts';
import { Button } from '../kit/button.tsx';
import { Dialog } from '../kit/dialog.tsx';
import { lazy } from '../kit/loading.tsx';
import type { GraphsProps } from './graphs.tsx';

// Import the graphs only from here. A second importer would move them into the chunk that every match loads.
export const Graphs = lazy(async () => (await import('./graphs.tsx')).Graphs);

export function historyOf({ history, players }: MatchState): History {
  const named = [...players.values()].map((player) => ({ seat: player.seat, name: playerName(player) }));
  return readHistory(history, named);
}

/** A line needs two samples. An older match has none. */
export function hasGraphs(history: History | undefined): history is History {
  return history !== undefined && history.ticks.length > 1;
}

export function GraphsDialog({ onClose, ...props }: GraphsProps & { onClose: () => void }): JSX.Element {
  return (
    <Dialog class="wide graphs-dialog" title={t('watch.graphs')} onClose={onClose}>
      <Graphs {...props} takesFocus />
    </Dialog>
  );
}

/** Opens the graphs of a match that has ended. */
export function GraphsButton({ state }: { state: MatchState }): JSX.Element | null {
  const [isOpen, setOpen] = useState(false);
  const history = historyOf(state);
  if (!hasGraphs(history)) return null;
  return (
    <>
      <Button icon="graph" onClick={() => setOpen(true)}>
        {t('watch.graphs')}
      </Button>
      {isOpen && <GraphsDialog history={history} onClose={() => setOpen(false)} />}
    </>
  );
}
