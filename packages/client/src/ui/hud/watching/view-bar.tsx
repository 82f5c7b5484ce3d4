import type { ComponentChildren, JSX } from 'preact';
import { device } from '../../../input/input-state.ts';
import type { View, WatchCamera } from '../../../input/watch-camera.ts';
import { WATCH_BUTTONS, watchKey } from '../../../input/watch-keys.ts';
import { nameInSeat } from '../../../strings/player-name.ts';
import { tw } from '../../../strings/watching.ts';
import { Keys } from '../../help/key-hints.tsx';
import { Icon } from '../../kit/icon.tsx';
import { SeatMark } from '../../kit/seat-mark.tsx';
import { useMatchSelector } from '../hud-context.ts';
import { tooltipProps } from '../tooltip.tsx';

/** A tooltip's words, with the keys that do the same. */
export function Tip({ text, of }: { text: string; of: readonly (View | 'graphs')[] }): JSX.Element {
  const presses = device.value === 'touch' ? [] : of.map((each) => ({ input: watchKey(each), hold: -1 }));
  return (
    <p>
      {text} <Keys presses={presses} />
    </p>
  );
}

export function PadButton({ of }: { of: keyof typeof WATCH_BUTTONS }): JSX.Element | null {
  return device.value === 'gamepad' ? <kbd class="pad-button">{WATCH_BUTTONS[of]}</kbd> : null;
}

export function ViewBar({ camera }: { camera: WatchCamera }): JSX.Element {
  const { view, seats, name } = useMatchSelector(({ feed }) => {
    const { view, seats } = camera;
    return { view, seats, name: typeof view === 'number' ? nameInSeat(feed.state, view) : '' };
  });
  const isFree = camera.isFree.value;

  function button(kind: 'map' | 'action' | 'player', views: View[], icon: ComponentChildren): JSX.Element {
    const isChosen = views.includes(view);
    const resumes = isChosen && isFree;
    const label = resumes ? tw('resume') : (isChosen && name) || tw(kind);
    return (
      <button
        type="button"
        class={resumes ? 'resumes' : ''}
        aria-pressed={isChosen && !isFree}
        aria-label={label === name ? tw('following', { name }) : undefined}
        disabled={views.length === 0}
        data-repeats=""
        onClick={() => camera.cycle(views)}
        {...tooltipProps(() => <Tip text={tw(`tip.${kind}`)} of={views} />)}
      >
        <span>{icon}</span>
        <bdi class="clip">{label}</bdi>
      </button>
    );
  }

  return (
    <div class="choice view-bar" role="group" aria-label={tw('view')}>
      {button('map', ['map'], <Icon name="map" />)}
      {button('action', ['action'], <Icon name="sword" />)}
      {button(
        'player',
        seats,
        typeof view === 'number' ? (
          <>
            <SeatMark seat={view} />
            {seats.length > 1 && !isFree && <Icon name="next" />}
          </>
        ) : (
          <Icon name="user" />
        ),
      )}
      <PadButton of="view" />
    </div>
  );
}
