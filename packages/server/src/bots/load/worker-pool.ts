import { fork, type ChildProcess } from 'node:child_process';
import { setTimeout as delay } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { createBirpc, type BirpcReturn } from 'birpc';
import type { Plan, WorkerApi, WorkerReport } from './plan.ts';
import { addSample, countIn, emptySample, type Sample } from './sample.ts';

/** Set by the build, which puts the worker's bundle beside this one. */
declare const BUNDLED: true | undefined;
const WORKER = fileURLToPath(new URL(typeof BUNDLED === 'undefined' ? 'worker.ts' : 'load-worker.js', import.meta.url));

/** A worker that takes longer is stuck, most likely in the user's bot. */
const ANSWER_WITHIN_MS = 15_000;
const STOP_WITHIN_MS = 3000;

/** A failed call is ignored everywhere but in `collect`, which finds each dead or stuck worker once. */
const ignore = (): void => {};

interface Worker {
  child: ChildProcess;
  rpc: BirpcReturn<WorkerApi, object>;
}

function spawnWorker(): Worker {
  // What a bot prints goes to standard error.
  const child = fork(WORKER, { stdio: ['ignore', 2, 2, 'ipc'] });
  const rpc = createBirpc<WorkerApi, object>(
    {},
    {
      post: (message) => child.send(message, ignore),
      on: (listener) => child.on('message', listener),
      timeout: ANSWER_WITHIN_MS,
    },
  );
  child.on('exit', () => rpc.$close());
  return { child, rpc };
}

/** The worker processes that hold a load test's connections. */
export class WorkerPool {
  private opened = 0;

  private constructor(private readonly workers: Worker[]) {}

  static async start(count: number, plan: Plan): Promise<WorkerPool> {
    const workers = Array.from({ length: count }, spawnWorker);
    await Promise.all(workers.map(({ rpc }) => rpc.start(plan).catch(ignore)));
    return new WorkerPool(workers);
  }

  get isEmpty(): boolean {
    return this.workers.length === 0;
  }

  openRoom(level: number): void {
    this.workers[this.opened++ % this.workers.length]?.rpc.openRoom(level).catch(ignore);
  }

  /** Adds up what the workers have measured since the last call. `busy` is that of the busiest worker. */
  async collect(): Promise<WorkerReport<Sample>> {
    const sum = { rooms: 0, clients: 0, busy: 0, sample: emptySample() };
    const addReport = async (worker: Worker): Promise<void> => {
      const report = await worker.rpc.report().catch(() => null);
      if (!report) {
        countIn(sum.sample.errors, 'a worker process died or hung');
        worker.child.kill('SIGKILL');
        this.workers.splice(this.workers.indexOf(worker), 1);
        return;
      }
      sum.rooms += report.rooms;
      sum.clients += report.clients;
      sum.busy = Math.max(sum.busy, report.busy);
      addSample(sum.sample, report.sample);
    };
    await Promise.all(this.workers.map(addReport));
    return sum;
  }

  async stop(): Promise<void> {
    const stopped = Promise.all(this.workers.map(({ rpc }) => rpc.stop().catch(ignore)));
    await Promise.race([stopped, delay(STOP_WITHIN_MS, null, { ref: false })]);
    for (const { child } of this.workers.splice(0)) child.kill('SIGKILL');
  }
}
