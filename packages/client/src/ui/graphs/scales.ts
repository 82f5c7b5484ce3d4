import { toSeconds, toTicks } from '@holdline/shared/rules/time';

/** An axis runs from 0 to `max`, with a label at each mark. */
export interface Axis {
  max: number;
  marks: number[];
}

const MAX_VALUE_STEPS = 3;
const MAX_TIME_STEPS = 4;
const ROUND_SECONDS = [1, 2, 5, 10, 15, 30, 60, 120, 180, 300, 600, 900, 1800];

function multiples(step: number, count: number): number[] {
  return Array.from({ length: count + 1 }, (_, index) => index * step);
}

/** Steps of 1, 2 or 5 times a power of ten, up to the first that reaches `highest`. */
export function valueAxis(highest: number): Axis {
  const least = Math.max(highest / MAX_VALUE_STEPS, 1);
  const power = 10 ** Math.floor(Math.log10(least));
  const step = power * ([1, 2, 5].find((digit) => digit * power >= least) ?? 10);
  const count = Math.max(Math.ceil(highest / step), 1);
  return { max: count * step, marks: multiples(step, count) };
}

/** It ends with the match, so its last mark may come before its end. */
export function timeAxis(lastTick: number): Axis {
  const fits = (seconds: number): boolean => toSeconds(lastTick) / seconds < MAX_TIME_STEPS + 1;
  const hours = Math.ceil(toSeconds(lastTick) / 3600 / MAX_TIME_STEPS);
  const step = toTicks(ROUND_SECONDS.find(fits) ?? hours * 3600);
  return { max: Math.max(lastTick, 1), marks: multiples(step, Math.floor(lastTick / step)) };
}

export function nearestSample(ticks: readonly number[], tick: number): number {
  const gaps = ticks.map((each) => Math.abs(each - tick));
  return gaps.indexOf(Math.min(...gaps));
}

/** The last sample that had been taken by `tick`. */
export function sampleBy(ticks: readonly number[], tick: number): number {
  return Math.max(
    ticks.findLastIndex((each) => each <= tick),
    0,
  );
}

export function percentAlong({ max }: Axis, value: number): number {
  return Math.round(Math.min(value / max, 1) * 10_000) / 100;
}

/** SVG path data in a 100 × 100 box. The line breaks at each null, and a lone sample is a dot. */
export function linePath(ticks: readonly number[], values: readonly (number | null)[], across: Axis, up: Axis): string {
  return values
    .map((value, index) => {
      if (value === null) return '';
      const point = `${percentAlong(across, ticks[index] ?? 0)} ${percentAlong(up, up.max - value)}`;
      return (values[index - 1] ?? null) === null ? `M${point}h0` : `L${point}`;
    })
    .join('');
}
