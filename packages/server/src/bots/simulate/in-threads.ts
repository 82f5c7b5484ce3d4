import type { Worker } from 'node:worker_threads';
import { JobThread } from './job-thread.ts';
import type { Printed } from './serve-jobs.ts';

/** For each thread, how many jobs may be begun past one that is slow. This bounds the results that wait in memory. */
const JOBS_AHEAD = 16;

interface Begun<Result> {
  result: Promise<Result>;
  /** What it has printed before its turn. */
  held: Printed[];
}

const print = ({ stream, bytes }: Printed): void => void process[stream].write(bytes);

/**
 * Shares `jobs` among `count` threads, each of which calls `serveJobs`. Results, what the jobs print, and the first
 * failure all come in the jobs' order, as if one thread had done them.
 */
export async function* inThreads<Job, Result>(
  start: () => Worker,
  count: number,
  jobs: Iterable<Job>,
): AsyncGenerator<Result> {
  const threads = Array.from({ length: count }, () => new JobThread<Job, Result>(start()));
  const idle = [...threads];
  const waiting = jobs[Symbol.iterator]();
  const begun: Begun<Result>[] = [];
  let current: Printed[] | undefined;

  function beginJobs(): void {
    for (let thread; begun.length < count * JOBS_AHEAD && (thread = idle.pop());) {
      const next = waiting.next();
      if (next.done) return;
      begin(thread, next.value);
    }
  }

  function begin(thread: JobThread<Job, Result>, job: Job): void {
    const held: Printed[] = [];
    const result = thread.run(job, (printed) => (held === current ? print(printed) : held.push(printed)));
    begun.push({ result, held });
    const reuse = (): void => {
      idle.push(thread);
      beginJobs();
    };
    // A failure is thrown when its turn comes.
    result.then(reuse, () => {});
  }

  try {
    beginJobs();
    for (let job; (job = begun.shift()); beginJobs()) {
      current = job.held;
      current.splice(0).forEach(print);
      yield await job.result;
    }
  } finally {
    for (const thread of threads) thread.stop();
  }
}
