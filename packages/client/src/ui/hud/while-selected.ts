import { useLayoutEffect, useRef } from 'preact/hooks';
import { useHud, useMatchSelector } from './hud-context.ts';

/** The entity that was selected as a dialog opened. The dialog closes when that entity goes, or the match ends. */
export function useWhileSelected(onClose: () => void): number | null {
  const selected = useHud().controller.inputState.selected.value;
  const phase = useMatchSelector(({ feed }) => (feed.state.phase === 'paused' ? 'running' : feed.state.phase));
  const first = useRef({ selected, phase }).current;
  useLayoutEffect(() => {
    if (selected !== first.selected || phase !== first.phase) onClose();
  }, [selected, phase]);
  return first.selected;
}
