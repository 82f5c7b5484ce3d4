import { toTicks } from '@holdline/shared/rules/time';
import { useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { commandSlot, keyOf } from '../../input/bindings.ts';
import { pollGamepads } from '../../input/pad-poller.ts';
import { isDialogOpen } from '../../input/power-combos.ts';
import { SPEEDS, type ReplayFeed } from '../../replay/replay-feed.ts';
import { formatDuration } from '../../strings/format.ts';
import { t } from '../../strings/t.ts';
import { Button, IconButton } from '../kit/button.tsx';
import { Choice } from '../kit/fields.tsx';
import { Scrubber } from './scrubber.tsx';

const SKIP_TICKS = toTicks(5);
const SKIPS: Record<string, number> = { ArrowLeft: -SKIP_TICKS, ArrowRight: SKIP_TICKS };

function nextSpeed(feed: ReplayFeed): void {
  feed.speed.value = SPEEDS.find((speed) => speed > feed.speed.value) ?? SPEEDS[0];
}

/** Returns the replay action for a key, or null if it has none. */
function actionOf(event: KeyboardEvent, feed: ReplayFeed): (() => void) | null {
  const { code, target, repeat } = event;
  if (event.ctrlKey || event.metaKey || event.altKey || isDialogOpen()) return null;
  const skip = SKIPS[code];
  if (skip) return () => feed.seek(feed.tick() + skip);
  if (repeat || (code === 'Space' && target instanceof HTMLButtonElement)) return null;
  if (code === 'Space' || code === keyOf(commandSlot('pause'))) return () => feed.togglePlaying();
  return code === keyOf(commandSlot('speed')) ? () => nextSpeed(feed) : null;
}

/** A replay viewer's gamepad doesn't use these buttons for anything else. */
const PAD_ACTIONS: Record<string, (feed: ReplayFeed) => void> = {
  X: (feed) => feed.togglePlaying(),
  Y: nextSpeed,
  LT: (feed) => feed.seek(feed.tick() - SKIP_TICKS),
  RT: (feed) => feed.seek(feed.tick() + SKIP_TICKS),
};

interface Props {
  feed: ReplayFeed;
  /** Runs a playback step or a seek, and handles any damaged part of the replay that it reaches. */
  attempt: (move: () => void) => void;
}

/** The playback controls. They also advance the replay, because they mount once the battlefield is ready. */
export function ReplayControls({ feed, attempt }: Props): JSX.Element {
  useLayoutEffect(() => {
    let lastMs: number | undefined;
    let frame = requestAnimationFrame(function onFrame(nowMs): void {
      attempt(() => feed.advance(nowMs - (lastMs ?? nowMs)));
      lastMs = nowMs;
      frame = requestAnimationFrame(onFrame);
    });
    function onKeyDown(event: KeyboardEvent): void {
      const action = actionOf(event, feed);
      if (!action) return;
      event.preventDefault();
      attempt(action);
    }
    const listening = new AbortController();
    addEventListener('keydown', onKeyDown, { capture: true, signal: listening.signal });
    pollGamepads({ press: (button) => isDialogOpen() || attempt(() => PAD_ACTIONS[button]?.(feed)) }, listening.signal);
    return () => {
      cancelAnimationFrame(frame);
      listening.abort();
    };
  }, [feed]);

  const mode = useComputed(() => (feed.atEnd ? 'again' : feed.playing.value ? 'pause' : 'play')).value;
  const now = useComputed(() => formatDuration(feed.position.value));
  const speed = feed.speed.value;
  return (
    <div class="plate replay-controls" role="group" aria-label={t('replay.title')}>
      <IconButton
        tone="gold"
        icon={mode}
        label={t(`replay.${mode}`)}
        onClick={() => attempt(() => feed.togglePlaying())}
      />
      <Scrubber feed={feed} onSeek={(tick) => attempt(() => feed.seek(tick))} />
      <p class="replay-time">
        <b>{now}</b> <span>/ {formatDuration(feed.replay.lastTick)}</span>
      </p>
      <Choice<number>
        label={t('replay.speed')}
        value={speed}
        options={SPEEDS.map((value) => ({ value, label: `${value}×` }))}
        onChange={(value) => (feed.speed.value = value)}
      />
      <Button
        repeats
        class="replay-speed"
        aria-label={`${t('replay.speed')} ${speed}×`}
        onClick={() => nextSpeed(feed)}
      >
        {speed}×
      </Button>
    </div>
  );
}
