import type { ReadonlySignal } from '@preact/signals';
import { createContext } from 'preact';
import { useContext, useLayoutEffect, useReducer, useRef } from 'preact/hooks';
import type { CueState } from '@holdline/shared/state/entity-state';
import type { MatchState } from '@holdline/shared/state/match-state';
import type { Panels } from '../../input/commands.ts';
import type { Controls } from '../../input/controls.ts';
import type { HintButton } from '../../input/input-state.ts';
import type { MatchFeed, MatchSession } from '../../net/feed.ts';
import type { PredictedState } from '../../prediction/predicted-state.ts';
import type { Playhead } from '../graphs/graphs.tsx';
import type { Newcomers } from './newcomers.ts';

/** What a replay has beyond a live match. */
export interface Timeline extends Playhead {
  /** Null if the recording's end is damaged. */
  lastState: MatchState | null;
}

export interface HudContextValue extends Controls {
  feed: MatchFeed;
  session?: MatchSession;
  timeline?: Timeline;
  panels: Panels;
  newcomers: Newcomers;
  /** Changes after each patch, and also ten times a second for countdowns. */
  refresh: ReadonlySignal<number>;
}

export const HudContext = createContext<HudContextValue | null>(null);

export function useHud(): HudContextValue {
  const context = useContext(HudContext);
  if (!context) throw new Error('This component belongs inside a MatchScreen');
  return context;
}

/** Selects plain data from the match, and re-renders the component only when that data changes. */
export function useMatchSelector<Value>(read: (predicted: PredictedState) => Value): Value {
  const { controller, refresh } = useHud();
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  const value = read(controller.orders.predicted);
  const drawn = useRef({ read, json: '' });
  drawn.current = { read, json: JSON.stringify(value) };
  useLayoutEffect(
    () =>
      refresh.subscribe(() => {
        if (JSON.stringify(drawn.current.read(controller.orders.predicted)) !== drawn.current.json) redraw();
      }),
    [controller, refresh],
  );
  return value;
}

/** The props that mark a button while a tip points at it. */
export function useTaught(button: HintButton): { 'data-taught'?: '' } {
  return useHud().controller.inputState.hintButton.value === button ? { 'data-taught': '' } : {};
}

/** Calls `onCue` for each cue as it arrives. Those that were missed during a time jump are skipped. */
export function useNewCues(onCue: (cue: CueState) => void): void {
  const { feed } = useHud();
  const epoch = feed.epoch.value;
  useLayoutEffect(() => {
    let seen = new Set(feed.state.cues.keys());
    return feed.revision.subscribe(() => {
      if (feed.epoch.value !== epoch) return;
      feed.state.cues.forEach((cue, key) => seen.has(key) || onCue(cue));
      seen = new Set(feed.state.cues.keys());
    });
  }, [feed, epoch]);
}
