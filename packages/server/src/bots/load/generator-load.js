import { percentilesOf } from './timings.ts';
const SATURATED = 0.9;
/** A shorter delay in a worker's event loop is too small to matter. */
const NOTICEABLE_MS = 25;
/** A busy worker reads its answers late, which makes the server look slow. */
export function generatorLoadIn({ sample, timeline }) {
    const busy = timeline.reduce((sum, row) => sum + row.generatorBusy, 0) / Math.max(timeline.length, 1);
    const loopDelayP99Ms = percentilesOf(sample.loopDelayMs).p99;
    const isLate = loopDelayP99Ms > Math.max(NOTICEABLE_MS, percentilesOf(sample.latencyMs).p99 / 2);
    return { busy: Math.round(100 * busy) / 100, loopDelayP99Ms, isBottleneck: busy >= SATURATED || isLate };
}
