// A child process of `WorkerPool`. It holds some of a load test's connections.
import { performance } from 'node:perf_hooks';
import { createBirpc } from 'birpc';
import { loadBot } from '../load-bot.ts';
import { Party } from './party.ts';
import type { WorkerApi } from './plan.ts';
import { emptyWorkerSample } from './sample.ts';
import { WorkerContext } from './worker-context.ts';

const TIMER_MS = 20;

let context: WorkerContext;
let utilisation = performance.eventLoopUtilization();
const parties: Party[] = [];

/** Records how late a timer runs, and how long clients have been connected. */
function measureTime(): void {
  let lastMs = performance.now();
  setInterval(() => {
    const elapsedMs = performance.now() - lastMs;
    lastMs += elapsedMs;
    context.sample.loopDelayMs.push(elapsedMs - TIMER_MS);
    context.sample.clientSeconds += (context.clients * elapsedMs) / 1000;
  }, TIMER_MS);
}

const api: WorkerApi = {
  start(plan) {
    context = new WorkerContext(plan, loadBot(plan.bot));
    utilisation = performance.eventLoopUtilization();
    measureTime();
    // The SDK's decoder reports a corrupt state by logging it.
    console.error = console.warn = (first: unknown) => context.fail(first);
    process.on('unhandledRejection', (error) => context.fail(error));
    process.on('uncaughtException', (error) => context.fail(error));
  },

  openRoom(level) {
    const party = new Party(context, level);
    parties.push(party);
    void party.run();
  },

  report() {
    const { rooms, clients, sample } = context;
    const busy = performance.eventLoopUtilization(utilisation).utilization;
    utilisation = performance.eventLoopUtilization();
    context.sample = emptyWorkerSample();
    return { rooms, clients, busy, sample };
  },

  async stop() {
    context.isStopping = true;
    await Promise.all(parties.map((party) => party.leave()));
    process.exit();
  },
};

createBirpc(api, { post: (message) => process.send?.(message), on: (listener) => process.on('message', listener) });
process.on('disconnect', () => process.exit());
// Ctrl-C reaches the whole process group, and the parent still needs this worker's last report.
process.on('SIGINT', () => {});
