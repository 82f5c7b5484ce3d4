import { setTimeout as delay } from 'node:timers/promises';
import { figure } from '../text-table.ts';
import type { Progress } from '../progress.ts';
import type { WorkerPool } from './worker-pool.ts';
import { percentilesOf } from './timings.ts';
import { addSample, emptySample, totalOf, type Sample } from './sample.ts';

/** The test stops early when no client has been connected for this long, and there have been errors. */
const GIVE_UP_SECONDS = 6;

/** One second of a load test. */
export interface TimelineRow {
  seconds: number;
  rooms: number;
  clients: number;
  /** Null if no request was answered in this second. */
  latencyP50Ms: number | null;
  latencyP99Ms: number | null;
  patchDelayP99Ms: number;
  bytesPerClientPerSecond: number;
  errors: number;
  generatorBusy: number;
}

/** The measurements of several consecutive seconds. */
export interface Period {
  sample: Sample;
  timeline: TimelineRow[];
}

export function bytesPerClientPerSecond({ bytes, clientSeconds }: Sample): number {
  return clientSeconds > 0 ? Math.round(bytes / clientSeconds) : 0;
}

/** A running load test. It opens rooms on schedule, and keeps each second's figures. */
export class Run {
  readonly total: Period = { sample: emptySample(), timeline: [] };
  isInterrupted = false;
  private opened = 0;
  private readonly startMs = performance.now();

  constructor(
    private readonly workers: WorkerPool,
    /** Rooms take these in turn. */
    private readonly levels: number[],
    private readonly progress: Progress,
  ) {}

  get isOver(): boolean {
    const recent = this.total.timeline.slice(-GIVE_UP_SECONDS);
    const isServerLost =
      recent.length === GIVE_UP_SECONDS &&
      recent.every(({ clients }) => clients === 0) &&
      recent.some(({ errors }) => errors > 0);
    return this.isInterrupted || this.workers.isEmpty || isServerLost;
  }

  /** Opens rooms at an even rate until there are this many. */
  async rampTo(rooms: number, seconds: number): Promise<Period> {
    const count = rooms - this.opened;
    const timers = Array.from({ length: count }, (_, index) =>
      setTimeout(() => this.openRoom(), (1000 * seconds * index) / count),
    );
    const period = await this.hold(Math.max(Math.ceil(seconds), 1), 'ramping');
    timers.forEach(clearTimeout);
    while (this.opened < rooms && !this.isOver) this.openRoom();
    return period;
  }

  async hold(seconds: number, label = 'playing'): Promise<Period> {
    const period: Period = { sample: emptySample(), timeline: [] };
    const fromMs = performance.now();
    for (let second = 1; !this.isOver && performance.now() < fromMs + 1000 * seconds - 500; second++) {
      await delay(Math.max(fromMs + 1000 * second - performance.now(), 0));
      const { sample, row } = await this.measure();
      for (const each of [period, this.total]) {
        addSample(each.sample, sample);
        each.timeline.push(row);
      }
      this.progress.show(this.describe(row, `${label} ${second}/${seconds} s`));
    }
    return period;
  }

  private openRoom(): void {
    this.workers.openRoom(this.levels[this.opened++ % this.levels.length] ?? 1);
  }

  private async measure(): Promise<{ sample: Sample; row: TimelineRow }> {
    const { rooms, clients, busy, sample } = await this.workers.collect();
    const latency = percentilesOf(sample.latencyMs);
    const row: TimelineRow = {
      seconds: Math.round((performance.now() - this.startMs) / 1000),
      rooms,
      clients,
      latencyP50Ms: latency.count > 0 ? latency.p50 : null,
      latencyP99Ms: latency.count > 0 ? latency.p99 : null,
      patchDelayP99Ms: percentilesOf(sample.patchDelayMs).p99,
      bytesPerClientPerSecond: bytesPerClientPerSecond(sample),
      errors: totalOf(sample.errors),
      generatorBusy: Math.round(100 * busy) / 100,
    };
    return { sample, row };
  }

  private describe({ rooms, clients, latencyP99Ms }: TimelineRow, stage: string): string {
    const { accepted, errors } = this.total.sample;
    const counts = { rooms, clients, accepted, errors: totalOf(errors) };
    const figures = Object.entries(counts).map(([name, count]) => `${name} ${figure(count)}`);
    return [stage, ...figures, `p99 ${latencyP99Ms ?? '-'} ms`].join('  ');
  }
}
