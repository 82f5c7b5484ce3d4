import { figure } from '../text-table.ts';
import type { TimelineRow } from './run.ts';

const [WIDTH, HEIGHT] = [520, 220];
const MARGIN = { left: 52, right: 18, top: 12, bottom: 28 };

export interface Series {
  label: string;
  valueOf(row: TimelineRow): number | null;
}

/** Returns a few round values, from 0 to at least `most`. */
function axisFor(most: number): number[] {
  const decade = 10 ** Math.floor(Math.log10(most / 5));
  const step = decade * ([1, 2, 5].find((factor) => most / (factor * decade) <= 5) ?? 10);
  return Array.from({ length: Math.ceil(most / step) + 1 }, (_, index) => index * step);
}

/** A line chart as inline SVG. The labels are constants, so they need no escaping. */
export function plot(title: string, timeline: TimelineRow[], series: Series[]): string {
  const lines = series.map(({ valueOf }) =>
    timeline.flatMap((row) => {
      const value = valueOf(row);
      return value === null ? [] : [{ seconds: row.seconds, value }];
    }),
  );
  const lastSecond = Math.max(timeline.at(-1)?.seconds ?? 0, 1);
  const values = axisFor(lines.flat().reduce((most, { value }) => Math.max(most, value), 1));
  const [right, bottom] = [WIDTH - MARGIN.right, HEIGHT - MARGIN.bottom];
  const x = (seconds: number): string => (MARGIN.left + ((right - MARGIN.left) * seconds) / lastSecond).toFixed(1);
  const y = (value: number): string => (bottom - ((bottom - MARGIN.top) * value) / (values.at(-1) ?? 1)).toFixed(1);

  const marks = [
    ...values.map(
      (value) =>
        `<path class="rule" d="M${MARGIN.left} ${y(value)}H${right}"/>` +
        `<text x="${MARGIN.left - 8}" y="${y(value)}" dy="4" text-anchor="end">${figure(value, 1)}</text>`,
    ),
    ...axisFor(lastSecond)
      .filter((seconds) => seconds <= lastSecond)
      .map(
        (seconds) => `<text x="${x(seconds)}" y="${HEIGHT - 6}" text-anchor="middle">${figure(seconds, 1)} s</text>`,
      ),
    ...lines.map((line, index) => {
      const points = line.map(({ seconds, value }) => `${x(seconds)},${y(value)}`);
      return `<polyline class="series${index}" points="${points.join(' ')}"/>`;
    }),
  ];
  const legend = series.map(({ label }, index) => `<span class="series${index}">${label}</span>`);
  return `<figure><figcaption><b>${title}</b>${legend.join('')}</figcaption>
<svg viewBox="0 0 ${WIDTH} ${HEIGHT}" role="img" aria-label="${title}">${marks.join('')}</svg></figure>`;
}
