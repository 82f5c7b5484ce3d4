import type { Histogram } from './histogram.ts';

const TOTALS = ['accepted', 'bytes', 'clientSeconds', 'matchesStarted', 'matchesEnded', 'rejoins'] as const;
const TABLES = ['refusals', 'errors', 'latencyMs', 'joinMs', 'patchGapMs', 'patchDelayMs', 'loopDelayMs'] as const;

/** What happened over some stretch of a load test. Any two can be added together. */
export interface Sample extends Record<(typeof TOTALS)[number], number> {
  /** By reason. */
  refusals: Record<string, number>;
  /** By message. */
  errors: Record<string, number>;
  latencyMs: Histogram;
  joinMs: Histogram;
  patchGapMs: Histogram;
  /** How much longer a gap between patches was than the match time between them. */
  patchDelayMs: Histogram;
  /** How late the generator's own timers ran. */
  loopDelayMs: Histogram;
}

export function emptySample(): Sample {
  return Object.fromEntries([...TOTALS.map((name) => [name, 0]), ...TABLES.map((name) => [name, {}])]) as Sample;
}

export function countIn(table: Record<string, number>, key: string, count = 1): void {
  table[key] = (table[key] ?? 0) + count;
}

export function totalOf(table: Record<string, number>): number {
  return Object.values(table).reduce((sum, count) => sum + count, 0);
}

export function addSample(sum: Sample, sample: Sample): void {
  for (const name of TOTALS) sum[name] += sample[name];
  for (const name of TABLES) for (const [key, count] of Object.entries(sample[name])) countIn(sum[name], key, count);
}
