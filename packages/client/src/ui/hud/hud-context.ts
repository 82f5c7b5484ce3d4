import type { ReadonlySignal } from '@preact/signals';
import { createContext } from 'preact';
import { useContext, useLayoutEffect, useReducer, useRef } from 'preact/hooks';
import type { Panels } from '../../input/commands.ts';
import type { Controls } from '../../input/controls.ts';
import type { MatchFeed, MatchSession } from '../../net/feed.ts';
import type { Forecast } from '../../net/prediction-forecast.ts';

export interface HudParts extends Controls {
  feed: MatchFeed;
  session?: MatchSession;
  panels: Panels;
  /** Changes after each patch, and ten times a second for what counts down. */
  pulse: ReadonlySignal<number>;
}

export const HudContext = createContext<HudParts | null>(null);

export function useHud(): HudParts {
  const parts = useContext(HudContext);
  if (!parts) throw new Error('This component belongs inside a MatchScreen');
  return parts;
}

/** Reads plain data from the match, and redraws the component only when that data comes out different. */
export function useLive<Value>(read: (forecast: Forecast) => Value): Value {
  const { controller, pulse } = useHud();
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  const value = read(controller.orders.forecast);
  const drawn = useRef({ read, json: '' });
  drawn.current = { read, json: JSON.stringify(value) };
  useLayoutEffect(
    () =>
      pulse.subscribe(() => {
        if (JSON.stringify(drawn.current.read(controller.orders.forecast)) !== drawn.current.json) redraw();
      }),
    [controller, pulse],
  );
  return value;
}
