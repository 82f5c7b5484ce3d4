import type { History } from '@holdline/shared/state/history';
import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { device } from '../../../input/input-state.ts';
import { settings } from '../../../storage/settings.ts';
import { stored } from '../../../storage/stored.ts';
import { t } from '../../../strings/t.ts';
import { tw } from '../../../strings/watching.ts';
import { Graphs, GraphsDialog, hasGraphs, historyOf } from '../../graphs/lazy-graphs.tsx';
import { Button } from '../../kit/button.tsx';
import { toast } from '../../kit/toasts.tsx';
import { useHud, useMatchSelector, type HudContextValue } from '../hud-context.ts';
import { tooltipProps } from '../tooltip.tsx';
import { isWide } from '../wide-screen.ts';
import { PadButton, Tip } from './view-bar.tsx';

/** A wide screen has the graphs beside the map. Any other has them in a dialog, and so does a gamepad. */
const isPanelOpen = stored('graphs', false);
const isDialogOpen = signal(false);

/** A replay's graphs cover its whole match. */
function useHistory(): History {
  const { feed, timeline } = useHud();
  const stateOf = (): typeof feed.state => timeline?.lastState ?? feed.state;
  const version = useMatchSelector(() => {
    const { history, players } = stateOf();
    return [history.length, [...players.values()].map(({ name }) => name)].join();
  });
  return useMemo(() => historyOf(stateOf()), [feed, version, settings.language.value]);
}

export function toggleGraphs({ feed, timeline, controller }: HudContextValue): void {
  const isReady = hasGraphs(historyOf(timeline?.lastState ?? feed.state));
  // A selected unit takes the panel's place.
  const isShown = isWide.value && isPanelOpen.value && controller.inputState.selected.value === null;
  controller.select(null);
  if (isShown) isPanelOpen.value = false;
  else if (isWide.value && device.value !== 'gamepad') isPanelOpen.value = true;
  else isDialogOpen.value = isReady;
  if (!isShown && !isReady && !timeline) toast(tw('noGraphsYet'));
}

/** It is absent from a replay that has no graphs. */
export function GraphsTool(): JSX.Element | null {
  const context = useHud();
  const history = useHistory();
  if (context.timeline && !hasGraphs(history)) return null;
  const isPressed = isWide.value && isPanelOpen.value;
  return (
    <Button
      class="square tool-graphs"
      tone={isPressed ? 'gold' : 'plain'}
      icon="graph"
      aria-label={t('watch.graphs')}
      aria-pressed={isWide.value ? isPressed : undefined}
      onClick={() => toggleGraphs(context)}
      {...tooltipProps(() => <Tip text={t('watch.graphs')} of={['graphs']} />)}
    >
      <PadButton of="graphs" />
    </Button>
  );
}

function OpenPanel(): JSX.Element | null {
  const { timeline } = useHud();
  const history = useHistory();
  if (!hasGraphs(history)) return null;
  return (
    <section class="plate graphs-panel" aria-label={t('watch.graphs')}>
      <Graphs history={history} playhead={timeline} />
    </section>
  );
}

export function GraphsPanel(): JSX.Element | null {
  return isWide.value && isPanelOpen.value ? <OpenPanel /> : null;
}

function OpenDialog(): JSX.Element {
  const { timeline } = useHud();
  const close = (): void => void (isDialogOpen.value = false);
  return <GraphsDialog history={useHistory()} playhead={timeline} onClose={close} />;
}

export function MatchGraphsDialog(): JSX.Element | null {
  useEffect(() => () => void (isDialogOpen.value = false), []);
  return isDialogOpen.value ? <OpenDialog /> : null;
}
