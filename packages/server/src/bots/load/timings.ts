import { createHistogram, type RecordableHistogram } from 'node:perf_hooks';

/** A histogram of durations. Node's histogram takes only whole numbers from 1, so it holds microseconds. */
export type Timings = RecordableHistogram;

/** In milliseconds. All are zero when nothing was recorded. */
export interface Percentiles {
  count: number;
  p50: number;
  p99: number;
  max: number;
}

/** Two significant figures keep a percentile within 1%. */
export function createTimings(): Timings {
  return createHistogram({ figures: 2 });
}

export function recordMs(timings: Timings, ms: number): void {
  timings.record(Math.max(Math.round(ms * 1000), 1));
}

export function percentilesOf(timings: Timings): Percentiles {
  const msAt = (percent: number): number => Number((timings.percentile(percent) / 1000).toPrecision(3));
  return { count: timings.count, p50: msAt(50), p99: msAt(99), max: msAt(100) };
}
