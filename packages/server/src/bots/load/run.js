import { setTimeout as delay } from 'node:timers/promises';
import { figure } from '../text-table.ts';
import { percentilesOf } from './timings.ts';
import { addSample, emptySample, totalOf } from './sample.ts';
/** The test stops early when no client has been connected for this long, and there have been errors. */
const GIVE_UP_SECONDS = 6;
export function bytesPerClientPerSecond({ bytes, clientSeconds }) {
    return clientSeconds > 0 ? Math.round(bytes / clientSeconds) : 0;
}
/** A running load test. It opens rooms on schedule, and keeps each second's figures. */
export class Run {
    workers;
    levels;
    progress;
    total = { sample: emptySample(), timeline: [] };
    isInterrupted = false;
    opened = 0;
    startMs = performance.now();
    constructor(workers, 
    /** Rooms take these in turn. */
    levels, progress) {
        this.workers = workers;
        this.levels = levels;
        this.progress = progress;
    }
    get isOver() {
        const recent = this.total.timeline.slice(-GIVE_UP_SECONDS);
        const isServerLost = recent.length === GIVE_UP_SECONDS &&
            recent.every(({ clients }) => clients === 0) &&
            recent.some(({ errors }) => errors > 0);
        return this.isInterrupted || this.workers.isEmpty || isServerLost;
    }
    /** Opens rooms at an even rate until there are this many. */
    async rampTo(rooms, seconds) {
        const count = rooms - this.opened;
        const timers = Array.from({ length: count }, (_, index) => setTimeout(() => this.openRoom(), (1000 * seconds * index) / count));
        const period = await this.hold(Math.max(Math.ceil(seconds), 1), 'ramping');
        timers.forEach(clearTimeout);
        while (this.opened < rooms && !this.isOver)
            this.openRoom();
        return period;
    }
    async hold(seconds, label = 'playing') {
        const period = { sample: emptySample(), timeline: [] };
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
    openRoom() {
        this.workers.openRoom(this.levels[this.opened++ % this.levels.length] ?? 1);
    }
    async measure() {
        const { rooms, clients, busy, sample } = await this.workers.collect();
        const latency = percentilesOf(sample.latencyMs);
        const row = {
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
    describe({ rooms, clients, latencyP99Ms }, stage) {
        const { accepted, errors } = this.total.sample;
        const counts = { rooms, clients, accepted, errors: totalOf(errors) };
        const figures = Object.entries(counts).map(([name, count]) => `${name} ${figure(count)}`);
        return [stage, ...figures, `p99 ${latencyP99Ms ?? '-'} ms`].join('  ');
    }
}
