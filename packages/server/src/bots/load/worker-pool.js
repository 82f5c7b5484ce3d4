import { fork } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as delay } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { addSample, countIn, emptySample } from './sample.ts';
const WORKER = fileURLToPath(new URL(typeof BUNDLED === 'undefined' ? 'worker.ts' : 'load-worker.js', import.meta.url));
/** A worker that takes longer is stuck, most likely in the user's bot. */
const REPORT_WITHIN_MS = 15_000;
const STOP_WITHIN_MS = 3000;
/** The worker processes that hold a load test's connections. */
export class WorkerPool {
    workers;
    opened = 0;
    constructor(workers) {
        this.workers = workers;
    }
    static async start(count, plan) {
        // What a bot prints goes to standard error.
        const workers = Array.from({ length: count }, () => fork(WORKER, { stdio: ['ignore', 2, 2, 'ipc'] }));
        await Promise.all(workers.map((worker) => Promise.race([once(worker, 'message'), once(worker, 'exit')])));
        for (const worker of workers)
            worker.send(plan, () => { });
        return new WorkerPool(workers);
    }
    get isEmpty() {
        return this.workers.length === 0;
    }
    openRoom(level) {
        this.send(this.workers[this.opened++ % this.workers.length], { type: 'open', level });
    }
    /** Adds up what the workers have measured since the last call. `busy` is that of the busiest worker. */
    async collect() {
        const sum = { rooms: 0, clients: 0, busy: 0, sample: emptySample() };
        for (const report of await Promise.all(this.workers.map((worker) => this.reportOf(worker)))) {
            if (!report) {
                countIn(sum.sample.errors, 'a worker process died or hung');
                continue;
            }
            sum.rooms += report.rooms;
            sum.clients += report.clients;
            sum.busy = Math.max(sum.busy, report.busy);
            addSample(sum.sample, report.sample);
        }
        return sum;
    }
    async stop() {
        const exits = this.workers.filter((worker) => worker.connected).map((worker) => once(worker, 'exit'));
        for (const worker of this.workers)
            this.send(worker, { type: 'stop' });
        await Promise.race([Promise.all(exits), delay(STOP_WITHIN_MS, null, { ref: false })]);
        for (const worker of this.workers.splice(0))
            worker.kill('SIGKILL');
    }
    /** A failure to send is ignored here, because the next `collect` finds the dead worker. */
    send(worker, command) {
        worker?.send(command, () => { });
    }
    async reportOf(worker) {
        this.send(worker, { type: 'report' });
        const signal = AbortSignal.timeout(worker.connected ? REPORT_WITHIN_MS : 0);
        const report = await once(worker, 'message', { signal }).catch(() => null);
        if (report)
            return report[0];
        worker.kill('SIGKILL');
        this.workers.splice(this.workers.indexOf(worker), 1);
        return null;
    }
}
