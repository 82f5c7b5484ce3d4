import { clamp } from '@holdline/shared/rules/numbers';
import type { History } from '@holdline/shared/state/history';
import { toTicks } from '@holdline/shared/rules/time';
import { useComputed, type ReadonlySignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { formatAmount, formatDuration } from '../../strings/format.ts';
import { tg } from '../../strings/graphs.ts';
import { SeatMark } from '../kit/seat-mark.tsx';
import { Chart, type Graph } from './chart.tsx';
import { nearestSample, sampleBy, timeAxis } from './scales.ts';
import './graphs.css';

/** A replay's place in its match. */
export interface Playhead {
  position: ReadonlySignal<number>;
  seek(tick: number): void;
}

export interface GraphsProps {
  history: History;
  playhead?: Playhead;
  /** For a dialog, which may have opened before the graphs' code arrived. */
  takesFocus?: boolean;
}

/** The playhead is redrawn this often, and not in every frame. */
const PLAYHEAD_TICKS = toTicks(0.5);

function graphsOf({ homeHp, players }: History): Graph[] {
  const perPlayer = (id: 'damage' | 'credits'): Graph => ({
    id,
    lines: players.map(({ seat, name, [id]: values }) => ({ seat, name, values })),
  });
  return [perPlayer('damage'), perPlayer('credits'), { id: 'keep', lines: [{ seat: null, name: '', values: homeHp }] }];
}

function summaryOf({ id, lines }: Graph, lastTick: number): string {
  const courses = lines.flatMap(({ name, values }) => {
    const known = values.filter((value) => value !== null);
    const [first = '', last = '', most = ''] = [known[0] ?? 0, known.at(-1) ?? 0, Math.max(...known)].map(formatAmount);
    return known.length > 0 ? [tg(`course.${id}`, { name, first, last, most })] : [];
  });
  return [tg('summary', { title: tg(id), time: formatDuration(lastTick) }), ...courses].join(' ');
}

function readingOf({ ticks, homeHp, players }: History, sample: number): string {
  const each = players.flatMap(({ name, damage: { [sample]: damage = null }, credits }) =>
    damage === null
      ? []
      : [tg('reading.player', { name, damage: formatAmount(damage), credits: formatAmount(credits[sample] ?? 0) })],
  );
  return [tg('reading', { time: formatDuration(ticks[sample] ?? 0), hp: homeHp[sample] ?? 0 }), ...each].join(' ');
}

/** Each player's damage and credits, and the keep's HP, with one cursor for all three. */
export function Graphs({ history, playhead, takesFocus }: GraphsProps): JSX.Element {
  const { ticks, players } = history;
  const lastTick = ticks.at(-1) ?? 0;
  const [graphs, time] = useMemo(() => [graphsOf(history), timeAxis(lastTick)] as const, [history]);
  // A tick and not an index, since a long match thins its samples out.
  const [pointedTick, point] = useState<number | null>(null);
  const playheadTick = useComputed(
    () => playhead && Math.ceil(playhead.position.value / PLAYHEAD_TICKS) * PLAYHEAD_TICKS,
  ).value;
  const sample = pointedTick === null ? sampleBy(ticks, playheadTick ?? lastTick) : nearestSample(ticks, pointedTick);
  const slider = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => void (takesFocus && slider.current?.focus({ preventScroll: true })), []);

  function tickAt({ target, clientX }: PointerEvent): number | null {
    const box = (target as Element).closest('.chart')?.querySelector('.chart-plot')?.getBoundingClientRect();
    return box ? clamp((clientX - box.left) / box.width) * lastTick : null;
  }

  /** At the right end the cursor lets go, and so keeps up with a live match. */
  function choose(tick: number | null): void {
    if (playhead && tick !== null) playhead.seek(tick);
    point(playhead || tick === null || nearestSample(ticks, tick) === ticks.length - 1 ? null : tick);
  }

  return (
    <div class={`graphs ${playhead ? 'seekable' : ''}`}>
      <div class="graphs-legend">
        <b class="graphs-time">{tg('at', { time: formatDuration(ticks[sample] ?? 0) })}</b>
        {players.map(({ seat, name }) => (
          <span key={seat}>
            <SeatMark seat={seat} />
            <bdi class="clip">{name}</bdi>
          </span>
        ))}
      </div>
      {/* A real slider, so that arrow keys, a gamepad and screen readers all move the cursor. */}
      <input
        ref={slider}
        type="range"
        max={ticks.length - 1}
        value={sample}
        aria-label={tg('cursor')}
        aria-valuetext={readingOf(history, sample)}
        onInput={(event) => choose(ticks[event.currentTarget.valueAsNumber] ?? null)}
      />
      <div
        class="charts"
        onPointerDown={(event) => point(tickAt(event))}
        onPointerMove={(event) => point(tickAt(event))}
        onPointerUp={(event) => event.button === 0 && choose(tickAt(event))}
        onPointerCancel={() => point(null)}
        onPointerLeave={({ pointerType }) => pointerType === 'mouse' && point(null)}
      >
        {graphs.map((graph) => (
          <Chart
            key={graph.id}
            title={tg(graph.id)}
            summary={summaryOf(graph, lastTick)}
            {...{ graph, ticks, time, sample, playheadTick }}
          />
        ))}
      </div>
      {playhead && <small class="graphs-hint">{tg('seekHint')}</small>}
    </div>
  );
}
