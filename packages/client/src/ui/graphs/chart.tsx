import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { seatStyle } from '../../battle/common/seat-styles.ts';
import { settings } from '../../storage/settings.ts';
import { formatAmount, formatDuration } from '../../strings/format.ts';
import { Icon } from '../kit/icon.tsx';
import { SeatMark } from '../kit/seat-mark.tsx';
import { linePath, percentAlong, sampleBy, valueAxis, type Axis } from './scales.ts';

export interface Line {
  /** Null for the keep. */
  seat: number | null;
  name: string;
  values: (number | null)[];
}

export interface Graph {
  id: 'damage' | 'credits' | 'keep';
  lines: Line[];
}

const KEEP_COLOUR = '#ff6b6b';
/** Each line carries its seat's mark twice. The seats take turns along the width, so that their marks don't overlap. */
const MARK_SHARES = [0.1, 0.55];
const MARK_STAGGER = 0.1;

/** More than two long figures don't fit beside a graph's title. */
const LONG_FIGURE = 10_000;

function shortened(value: number): string {
  return value.toLocaleString(settings.language.value, { notation: 'compact', maximumSignificantDigits: 3 });
}

function Mark({ seat }: Pick<Line, 'seat'>): JSX.Element {
  return seat === null ? <Icon name="heart" /> : <SeatMark seat={seat} />;
}

interface ChartProps {
  graph: Graph;
  title: string;
  /** What a screen reader says in place of the picture. */
  summary: string;
  ticks: number[];
  time: Axis;
  /** The sample whose values are shown. */
  sample: number;
  playheadTick?: number;
}

export function Chart({ graph, title, summary, ticks, time, sample, playheadTick }: ChartProps): JSX.Element {
  const { id, lines } = graph;
  const language = settings.language.value;
  const up = useMemo(() => valueAxis(Math.max(0, ...lines.flatMap(({ values }) => values.map(Number)))), [graph]);
  const shortFrom = lines.length > 2 ? LONG_FIGURE : Infinity;
  const left = (tick = 0): string => `${percentAlong(time, tick)}%`;

  function markAt({ seat, values }: Line, index: number, kind: string): JSX.Element | null {
    const value = values[index] ?? null;
    return value === null ? null : (
      <span class={`chart-mark ${kind}`} style={{ left: left(ticks[index]), bottom: `${percentAlong(up, value)}%` }}>
        <Mark seat={seat} />
      </span>
    );
  }

  const drawing = useMemo(
    () => (
      <>
        {up.marks.map((value) => (
          <span key={value} class="chart-level" style={{ bottom: `${percentAlong(up, value)}%` }}>
            <span>{shortened(value)}</span>
          </span>
        ))}
        {time.marks.map((tick) => (
          <span key={tick} class="chart-time" style={{ left: left(tick) }}>
            <span>{formatDuration(tick)}</span>
          </span>
        ))}
        <svg class="chart-lines" viewBox="0 0 100 100" preserveAspectRatio="none">
          {lines.map(({ seat, values }) => (
            <path
              key={seat}
              d={linePath(ticks, values, time, up)}
              stroke={seat === null ? KEEP_COLOUR : seatStyle(seat).colour}
            />
          ))}
        </svg>
        {lines.length > 1 &&
          lines.flatMap((line, turn) =>
            MARK_SHARES.map((share) => markAt(line, sampleBy(ticks, (share + turn * MARK_STAGGER) * time.max), 'cue')),
          )}
      </>
    ),
    [graph, language],
  );

  return (
    <figure class={`chart chart-${id}`} role="img" aria-label={summary}>
      <div class="chart-heading">
        <b>{title}</b>
        <span class="chart-readout">
          {lines.map(({ seat, values: { [sample]: value = null } }) => (
            <span key={seat}>
              <Mark seat={seat} />
              {value === null ? '–' : value >= shortFrom ? shortened(value) : formatAmount(value)}
            </span>
          ))}
        </span>
      </div>
      <div class="chart-plot">
        {drawing}
        {playheadTick !== undefined && <span class="chart-playhead" style={{ left: left(playheadTick) }} />}
        <span class="chart-cursor" style={{ left: left(ticks[sample]) }} />
        {lines.map((line) => markAt(line, sample, 'read'))}
      </div>
    </figure>
  );
}
