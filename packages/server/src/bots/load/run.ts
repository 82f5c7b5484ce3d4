import { setTimeout as delay } from 'node:timers/promises';
import { figure } from '../text-table.ts';
import type { Progress } from '../progress.ts';
import type { Crew } from './crew.ts';
import { spreadOf } from './histogram.ts';
import { addSample, emptySample, totalOf, type Sample } from './sample.ts';

/** With nobody connected for this long, and errors to show for it, there is nothing more to learn. */
const GIVE_UP_SECONDS = 6;

/** One second of a load test. */
export interface Moment {
  seconds: number;
  rooms: number;
  clients: number;
  /** Null when no request was answered in it. */
  latencyP50Ms: number | null;
  latencyP99Ms: number | null;
  patchDelayP99Ms: number;
  bytesPerClientPerSecond: number;
  errors: number;
  generatorBusy: number;
}

/** Some seconds in a row. */
export interface Stretch {
  sample: Sample;
  moments: Moment[];
}

export function bytesPerClientPerSecond({ bytes, clientSeconds }: Sample): number {
  return clientSeconds > 0 ? Math.round(bytes / clientSeconds) : 0;
}

/** A load test under way: it opens rooms on schedule, and keeps each second's figures. */
export class Run {
  readonly whole: Stretch = { sample: emptySample(), moments: [] };
  isInterrupted = false;
  private opened = 0;
  private readonly startMs = performance.now();

  constructor(
    private readonly crew: Crew,
    /** Rooms take these in turn. */
    private readonly levels: number[],
    private readonly progress: Progress,
  ) {}

  get isOver(): boolean {
    const recent = this.whole.moments.slice(-GIVE_UP_SECONDS);
    const isHopeless =
      recent.length === GIVE_UP_SECONDS &&
      recent.every(({ clients }) => clients === 0) &&
      recent.some(({ errors }) => errors > 0);
    return this.isInterrupted || this.crew.isGone || isHopeless;
  }

  /** Opens rooms at an even rate until there are this many. */
  async rampTo(rooms: number, seconds: number): Promise<Stretch> {
    const count = rooms - this.opened;
    const timers = Array.from({ length: count }, (_, index) =>
      setTimeout(() => this.openRoom(), (1000 * seconds * index) / count),
    );
    const stretch = await this.hold(Math.max(Math.ceil(seconds), 1), 'ramping');
    timers.forEach(clearTimeout);
    while (this.opened < rooms && !this.isOver) this.openRoom();
    return stretch;
  }

  async hold(seconds: number, label = 'playing'): Promise<Stretch> {
    const stretch: Stretch = { sample: emptySample(), moments: [] };
    const fromMs = performance.now();
    for (let second = 1; !this.isOver && performance.now() < fromMs + 1000 * seconds - 500; second++) {
      await delay(Math.max(fromMs + 1000 * second - performance.now(), 0));
      const { sample, moment } = await this.measure();
      for (const each of [stretch, this.whole]) {
        addSample(each.sample, sample);
        each.moments.push(moment);
      }
      this.progress.show(this.describe(moment, `${label} ${second}/${seconds} s`));
    }
    return stretch;
  }

  private openRoom(): void {
    this.crew.openRoom(this.levels[this.opened++ % this.levels.length] ?? 1);
  }

  private async measure(): Promise<{ sample: Sample; moment: Moment }> {
    const { rooms, clients, busy, sample } = await this.crew.collect();
    const latency = spreadOf(sample.latencyMs);
    const moment: Moment = {
      seconds: Math.round((performance.now() - this.startMs) / 1000),
      rooms,
      clients,
      latencyP50Ms: latency.count > 0 ? latency.p50 : null,
      latencyP99Ms: latency.count > 0 ? latency.p99 : null,
      patchDelayP99Ms: spreadOf(sample.patchDelayMs).p99,
      bytesPerClientPerSecond: bytesPerClientPerSecond(sample),
      errors: totalOf(sample.errors),
      generatorBusy: Math.round(100 * busy) / 100,
    };
    return { sample, moment };
  }

  private describe({ rooms, clients, latencyP99Ms }: Moment, stage: string): string {
    const { accepted, errors } = this.whole.sample;
    const counts = { rooms, clients, accepted, errors: totalOf(errors) };
    const figures = Object.entries(counts).map(([name, count]) => `${name} ${figure(count)}`);
    return [stage, ...figures, `p99 ${latencyP99Ms ?? '-'} ms`].join('  ');
  }
}
