import { createTimings, recordMs } from './timings.ts';
const COUNTERS = ['accepted', 'bytes', 'clientSeconds', 'matchesStarted', 'matchesEnded', 'rejoins'];
const TABLES = ['refusals', 'errors'];
const DURATIONS = ['latencyMs', 'joinMs', 'patchGapMs', 'patchDelayMs', 'loopDelayMs'];
function sampleWith(createDurations) {
    return Object.fromEntries([
        ...COUNTERS.map((name) => [name, 0]),
        ...TABLES.map((name) => [name, {}]),
        ...DURATIONS.map((name) => [name, createDurations()]),
    ]);
}
export const emptySample = () => sampleWith(createTimings);
export const emptyWorkerSample = () => sampleWith(() => []);
export function countIn(table, key, count = 1) {
    table[key] = (table[key] ?? 0) + count;
}
export function totalOf(table) {
    return Object.values(table).reduce((sum, count) => sum + count, 0);
}
export function addSample(sum, sample) {
    for (const name of COUNTERS)
        sum[name] += sample[name];
    for (const name of TABLES)
        for (const [key, count] of Object.entries(sample[name]))
            countIn(sum[name], key, count);
    for (const name of DURATIONS) {
        const durations = sample[name];
        if (Array.isArray(durations))
            for (const ms of durations)
                recordMs(sum[name], ms);
        else
            sum[name].add(durations);
    }
}
