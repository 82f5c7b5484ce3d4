import type { Mark } from '@holdline/shared/replay/read';
import { useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { ReplayFeed } from '../../replay/replay-feed.ts';
import { settings } from '../../storage/settings.ts';
import { formatDuration } from '../../strings/format.ts';
import { t } from '../../strings/t.ts';

/** Above this many waves, only some marks get a number. */
const MAX_NUMBERED_WAVES = 12;

function Marks({ marks, fractionOf }: { marks: Mark[]; fractionOf: (tick: number) => number }): JSX.Element {
  const every = Math.ceil(marks.filter(({ kind }) => kind === 'wave').length / MAX_NUMBERED_WAVES);
  return (
    <ol class="scrubber-marks" aria-label={t('replay.marks')}>
      {marks.map(({ kind, tick, count }) => (
        <li key={`${kind}${count}`} class={`mark-${kind}`} style={{ left: `${100 * fractionOf(tick)}%` }}>
          {kind === 'wave' && count % every === 0 && <b aria-hidden>{count}</b>}
          <span class="visually-hidden">
            {kind === 'wave' ? t('common.wave', { wave: count }) : t('replay.leak')} {formatDuration(tick)}
          </span>
        </li>
      ))}
    </ol>
  );
}

/** The whole match as a bar, with a number where each wave began and a red mark at each leak. */
export function Scrubber({ feed, onSeek }: { feed: ReplayFeed; onSeek: (tick: number) => void }): JSX.Element {
  const { firstTick, lastTick, marks } = feed.replay;
  const fractionOf = (tick: number): number => (tick - firstTick) / Math.max(lastTick - firstTick, 1);
  const tick = useComputed(() => Math.floor(feed.position.value)).value;
  const markList = useMemo(() => <Marks marks={marks} fractionOf={fractionOf} />, [marks, settings.language.value]);
  return (
    <div class="scrubber" style={{ '--played': fractionOf(tick) }}>
      <div class="scrubber-track" />
      {markList}
      <input
        type="range"
        min={firstTick}
        max={lastTick}
        value={tick}
        aria-label={t('replay.position')}
        aria-valuetext={t('replay.time', { now: formatDuration(tick), all: formatDuration(lastTick) })}
        onInput={(event) => onSeek(event.currentTarget.valueAsNumber)}
        // The slider is blurred, because the battlefield's keys are off while an input has the focus.
        onPointerUp={(event) => event.currentTarget.blur()}
      />
    </div>
  );
}
