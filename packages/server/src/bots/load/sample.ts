import { createTimings, recordMs, type Timings } from './timings.ts';

const COUNTERS = ['accepted', 'bytes', 'clientSeconds', 'matchesStarted', 'matchesEnded', 'rejoins'] as const;
const TABLES = ['refusals', 'errors'] as const;
const DURATIONS = ['latencyMs', 'joinMs', 'patchGapMs', 'patchDelayMs', 'loopDelayMs'] as const;

/** What was measured during some part of a load test. */
export interface Sample<Durations = Timings> extends Record<(typeof COUNTERS)[number], number> {
  /** Counts by reason. */
  refusals: Record<string, number>;
  /** Counts by message. */
  errors: Record<string, number>;
  latencyMs: Durations;
  joinMs: Durations;
  patchGapMs: Durations;
  /** How much longer a gap between two patches was than the match time between them. */
  patchDelayMs: Durations;
  /** How late the load generator's own timers ran. */
  loopDelayMs: Durations;
}

/** A worker lists its durations, because a histogram cannot be sent to another process. */
export type WorkerSample = Sample<number[]>;

function sampleWith<Durations>(createDurations: () => Durations): Sample<Durations> {
  return Object.fromEntries([
    ...COUNTERS.map((name) => [name, 0]),
    ...TABLES.map((name) => [name, {}]),
    ...DURATIONS.map((name) => [name, createDurations()]),
  ]) as Sample<Durations>;
}

export const emptySample = (): Sample => sampleWith(createTimings);
export const emptyWorkerSample = (): WorkerSample => sampleWith(() => []);

export function countIn(table: Record<string, number>, key: string, count = 1): void {
  table[key] = (table[key] ?? 0) + count;
}

export function totalOf(table: Record<string, number>): number {
  return Object.values(table).reduce((sum, count) => sum + count, 0);
}

export function addSample(sum: Sample, sample: Sample | WorkerSample): void {
  for (const name of COUNTERS) sum[name] += sample[name];
  for (const name of TABLES) for (const [key, count] of Object.entries(sample[name])) countIn(sum[name], key, count);
  for (const name of DURATIONS) {
    const durations = sample[name];
    if (Array.isArray(durations)) for (const ms of durations) recordMs(sum[name], ms);
    else sum[name].add(durations);
  }
}
