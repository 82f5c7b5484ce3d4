import { availableParallelism } from 'node:os';
import type { Worker } from 'node:worker_threads';
import type { Pack } from '@holdline/shared/content/pack';
import { Progress } from '../../packages/server/src/bots/progress.ts';
import { inThreads } from '../../packages/server/src/bots/simulate/in-threads.ts';
import { startThread } from '../../packages/server/src/start-thread.ts';

/** Jobs on the default pack whose results don't depend on time. Each kind is listed in bench/worker.ts. */
export interface Work<Job, Result> {
  name: string;
  /** Called once in each thread. */
  prepare(pack: Pack): (job: Job) => Result | Promise<Result>;
}

/** The results, in the jobs' order. */
export async function onAllCores<Job, Result>({ name }: Work<Job, Result>, jobs: Job[]): Promise<Result[]> {
  const start = (): Worker =>
    startThread('bench-worker', new URL('../worker.ts', import.meta.url), { workerData: name });
  const progress = new Progress();
  const results: Result[] = [];
  for await (const result of inThreads<Job, Result>(start, Math.min(availableParallelism(), jobs.length), jobs))
    progress.show(`${name}: ${results.push(result)} of ${jobs.length}`);
  progress.clear();
  return results;
}
