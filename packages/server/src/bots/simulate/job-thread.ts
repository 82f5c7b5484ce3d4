import type { Worker } from 'node:worker_threads';
import { connectThread } from '../../thread-rpc.ts';
import type { JobRunner, Printed, Printer } from './serve-jobs.ts';

/** A thread ended in the middle of its work. */
export class ThreadDied extends Error {}

/** Code in a thread called `process.exit`, which there ends only the thread. */
export class ThreadExited extends Error {
  constructor(readonly code: number) {
    super(`A thread exited with code ${code}.`);
  }
}

/** A thread that has called `serveJobs`. It runs one job at a time. */
export class JobThread<Job, Result> {
  private readonly remote: JobRunner;
  private ending: Error | undefined;
  private onPrint: ((printed: Printed) => void) | undefined;

  constructor(private readonly worker: Worker) {
    worker
      .on('error', (error: unknown) => (this.ending = new ThreadDied(String(error))))
      .on('exit', (code) => (this.ending ??= new ThreadExited(code)));
    const printer: Printer = { print: (printed) => this.onPrint?.(printed) };
    this.remote = connectThread<JobRunner>(worker, printer);
  }

  async run(job: Job, onPrint: (printed: Printed) => void): Promise<Result> {
    this.onPrint = onPrint;
    try {
      return (await this.remote.run(job)) as Result;
    } catch (error) {
      throw this.ending ?? error;
    }
  }

  stop(): void {
    this.onPrint = undefined;
    void this.worker.terminate();
  }
}
