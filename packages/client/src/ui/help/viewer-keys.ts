import type { Device } from '../../input/input-state.ts';
import { VIEWS } from '../../input/watch-camera.ts';
import { WATCH_BUTTONS, watchKey } from '../../input/watch-keys.ts';
import { t } from '../../strings/t.ts';
import { tw } from '../../strings/watching.ts';
import type { KeyLine } from './key-hints.tsx';

/** The keys or buttons that only a spectator or a replay has. */
export function viewerLines(on: Device): KeyLine[] {
  const line = (label: string, ...inputs: string[]): KeyLine => ({
    label,
    presses: inputs.map((input) => ({ input, hold: -1 })),
  });
  if (on === 'gamepad')
    return [line(tw('help.view'), WATCH_BUTTONS.view), line(t('watch.graphs'), WATCH_BUTTONS.graphs)];
  return [
    line(tw('tip.map'), watchKey('map')),
    line(tw('tip.action'), watchKey('action')),
    line(tw('help.player'), ...VIEWS.filter((view) => typeof view === 'number').map(watchKey)),
    line(t('watch.graphs'), watchKey('graphs')),
  ];
}
