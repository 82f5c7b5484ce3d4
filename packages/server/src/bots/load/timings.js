import { createHistogram } from 'node:perf_hooks';
/** Two significant figures keep a percentile within 1%. */
export function createTimings() {
    return createHistogram({ figures: 2 });
}
export function recordMs(timings, ms) {
    timings.record(Math.max(Math.round(ms * 1000), 1));
}
export function percentilesOf(timings) {
    const msAt = (percent) => Number((timings.percentile(percent) / 1000).toPrecision(3));
    return { count: timings.count, p50: msAt(50), p99: msAt(99), max: msAt(100) };
}
