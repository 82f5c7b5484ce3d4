import { classSlot, commandSlot, keyOf } from './bindings.ts';
import { isForGame } from './keyboard.ts';
import { pollGamepads } from './pad-poller.ts';
import { isDialogOpen } from './power-combos.ts';
import { VIEWS, type View, type WatchCamera } from './watch-camera.ts';

/** A viewer's gamepad doesn't use these buttons for anything else. */
export const WATCH_BUTTONS = { view: 'Back', graphs: 'L3' };

/** Viewers borrow the keys of commands that only players have, so no choice of keys can make two clash. */
export function watchKey(of: View | 'graphs'): string {
  if (typeof of === 'number') return keyOf(classSlot(of));
  return keyOf(commandSlot(({ map: 'practice', action: 'priority', graphs: 'ping' } as const)[of]));
}

/** Listens to the keyboard and gamepads until `signal` aborts. */
export function listenToViewer(camera: WatchCamera, toggleGraphs: () => void, signal: AbortSignal): void {
  function onKeyDown(event: KeyboardEvent): void {
    if (event.repeat || !isForGame(event)) return;
    const view = VIEWS.find((each) => watchKey(each) === event.code);
    if (view !== undefined) camera.choose(view);
    else if (event.code === watchKey('graphs')) toggleGraphs();
    else return;
    event.preventDefault();
  }

  function press(button: string): void {
    if (isDialogOpen()) return;
    if (button === WATCH_BUTTONS.view) camera.cycle();
    if (button === WATCH_BUTTONS.graphs) toggleGraphs();
  }

  addEventListener('keydown', onKeyDown, { signal, capture: true });
  pollGamepads({ press }, signal);
}
