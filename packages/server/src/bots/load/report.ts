import { figure, plural } from '../text-table.ts';
import { FULL_SERVER_ERRORS, type Capacity } from './capacity.ts';
import { generatorLoadIn, type GeneratorLoad } from './generator-load.ts';
import { bytesPerClientPerSecond, type TimelineRow, type Period } from './run.ts';
import { totalOf } from './sample.ts';
import { percentilesOf, type Percentiles } from './timings.ts';
import { joinErrorOf } from './worker-context.ts';

export const RATE_LIMIT_ADVICE =
  'The server is limiting this address. Give it and the load test the same --operator-key, and use its own port: ' +
  'through a proxy the key does nothing, and the per-address limits have to be raised.';

/** The JSON of `holdline loadtest`. */
export interface LoadReport {
  ok: boolean;
  /** Why it is not `ok`. */
  failures: string[];
  notes: string[];
  url: string;
  seconds: number;
  /** `rooms` and `clients` are the most at one time. */
  rooms: number;
  clients: number;
  matchesStarted: number;
  matchesEnded: number;
  rejoins: number;
  accepted: number;
  refused: number;
  refusalsByReason: Record<string, number>;
  errors: number;
  errorsByMessage: Record<string, number>;
  latencyMs: Percentiles;
  joinMs: Percentiles;
  patchGapMs: Percentiles;
  patchDelayMs: Percentiles;
  bytesPerClientPerSecond: number;
  generator: GeneratorLoad;
  capacity?: Capacity;
  timeline: TimelineRow[];
}

export interface Results {
  url: string;
  total: Period;
  maxLatencyMs?: number;
  capacity?: Capacity;
}

const ADVICE: Record<string, string> = {
  [joinErrorOf('rate_limited')]: RATE_LIMIT_ADVICE,
  [joinErrorOf('password')]: 'The server did not accept --password.',
  [joinErrorOf('spectators_full')]: 'The server allows fewer spectators in a match. Raise its --max-spectators.',
  [FULL_SERVER_ERRORS.full]: 'The server has all the rooms that it allows. Raise its --max-rooms.',
  [FULL_SERVER_ERRORS.busy]: 'The server refused new matches because its ticks were running late.',
  'fetch failed': 'The server could not be reached for part of the test.',
};

function commonestFirst(table: Record<string, number>): Record<string, number> {
  return Object.fromEntries(Object.entries(table).sort(([, a], [, b]) => b - a));
}

function failuresOf({ total: { sample }, maxLatencyMs, capacity }: Results): string[] {
  if (capacity) {
    if (capacity.limitedBy === 'errors') return ['The search ended on errors.'];
    return capacity.rooms > 0 ? [] : ['Not even the first step kept the latency bound.'];
  }
  const errors = totalOf(sample.errors);
  const { p99 } = percentilesOf(sample.latencyMs);
  return [
    errors > 0 && `The test met ${plural(errors, 'error')}.`,
    sample.matchesStarted === 0 && 'No match was started.',
    p99 > (maxLatencyMs ?? Infinity) && `The p99 request latency, ${p99} ms, is over the bound of ${maxLatencyMs} ms.`,
  ].filter((failure) => failure !== false);
}

function notesOf({ total: { sample }, capacity }: Results, generator: GeneratorLoad): string[] {
  const notes = Object.keys(sample.errors).flatMap((message) => ADVICE[message] ?? []);
  if (sample.refusals.rate_limited)
    notes.push('A bot asked faster than the server allows. Slow it down, or raise --max-requests-per-second there.');
  if (capacity ? capacity.limitedBy === 'generator' : generator.isBottleneck)
    notes.push(
      `The load generator was the bottleneck, so the server is faster than it looks here. Its own timers ran up to ` +
        `${figure(generator.loopDelayP99Ms)} ms late (p99). Use more --workers, or run it on another machine.`,
    );
  return notes;
}

export function buildReport(results: Results): LoadReport {
  const { sample, timeline } = results.total;
  const peak = (name: 'rooms' | 'clients'): number => timeline.reduce((most, each) => Math.max(most, each[name]), 0);
  const generator = generatorLoadIn(results.total);
  const failures = failuresOf(results);
  return {
    ok: failures.length === 0,
    failures,
    notes: notesOf(results, generator),
    url: results.url,
    seconds: timeline.at(-1)?.seconds ?? 0,
    rooms: peak('rooms'),
    clients: peak('clients'),
    matchesStarted: sample.matchesStarted,
    matchesEnded: sample.matchesEnded,
    rejoins: sample.rejoins,
    accepted: sample.accepted,
    refused: totalOf(sample.refusals),
    refusalsByReason: commonestFirst(sample.refusals),
    errors: totalOf(sample.errors),
    errorsByMessage: commonestFirst(sample.errors),
    latencyMs: percentilesOf(sample.latencyMs),
    joinMs: percentilesOf(sample.joinMs),
    patchGapMs: percentilesOf(sample.patchGapMs),
    patchDelayMs: percentilesOf(sample.patchDelayMs),
    bytesPerClientPerSecond: bytesPerClientPerSecond(sample),
    generator,
    capacity: results.capacity,
    timeline,
  };
}
