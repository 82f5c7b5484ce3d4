import { joinErrorOf } from './worker-context.ts';
import { generatorLoadIn } from './generator-load.ts';
import { percentilesOf } from './timings.ts';
import { addSample, totalOf } from './sample.ts';
/** The errors by which a server says that it is full. They end a search, but do not make it fail. */
export const FULL_SERVER_ERRORS = { busy: joinErrorOf('server_busy'), full: joinErrorOf('server_full') };
/** Adds rooms a step at a time until the latency bound breaks or something fails. */
export async function findCapacity(run, search, onStage) {
    const stages = [];
    const ending = (limitedBy) => ({
        rooms: stages.findLast(({ held }) => held)?.rooms ?? 0,
        limitedBy,
        stages,
    });
    for (let rooms = search.rooms;; rooms = Math.min(rooms + search.step, search.maxRooms)) {
        const { sample: withRamp } = await run.rampTo(rooms, search.ramp);
        const steady = await run.hold(search.duration);
        if (run.isInterrupted)
            return ending('interrupted');
        addSample(withRamp, steady.sample);
        const latency = percentilesOf(steady.sample.latencyMs);
        const generator = generatorLoadIn(steady);
        const errors = totalOf(withRamp.errors);
        const isQuick = latency.count > 0 && latency.p99 <= search.maxLatencyMs;
        const held = isQuick && errors === 0;
        const stage = { rooms, latencyP99Ms: latency.p99, errors, generatorBusy: generator.busy, held };
        stages.push(stage);
        onStage(stage);
        if (withRamp.errors[FULL_SERVER_ERRORS.full])
            return ending('server_limit');
        if (withRamp.errors[FULL_SERVER_ERRORS.busy])
            return ending('server');
        if (!isQuick && latency.count > 0)
            return ending(generator.isBottleneck ? 'generator' : 'server');
        if (!held)
            return ending('errors');
        if (rooms >= search.maxRooms)
            return ending('max_rooms');
    }
}
