import { Writable } from 'node:stream';
import { parentPort, type MessagePort } from 'node:worker_threads';
import { connectThread } from '../../thread-rpc.ts';

export interface JobRunner {
  run(job: unknown): Promise<unknown>;
}

export interface Printed {
  stream: 'stdout' | 'stderr';
  bytes: Uint8Array;
}

export interface Printer {
  print(printed: Printed): void;
}

/** A thread's own streams deliver late, and apart from its messages, so nobody could tell which job had printed what. */
function divertOutput(onPrint: (printed: Printed) => void): void {
  for (const stream of ['stdout', 'stderr'] as const) {
    const diverted = new Writable({
      write(chunk: Buffer, _encoding, done) {
        // A small buffer is a view of a large one, all of which would be sent.
        onPrint({ stream, bytes: new Uint8Array(chunk) });
        done();
      },
    });
    // Node relies on the streams that it made, so they stay in place.
    Object.assign(process[stream], { write: diverted.write.bind(diverted) });
  }
}

/**
 * Makes this thread one that `inThreads` can use. `prepare` is called once, and gives the function that does a job.
 * What `prepare` prints is dropped, because every thread would repeat it.
 */
export function serveJobs<Job, Result>(prepare: () => Promise<(job: Job) => Result | Promise<Result>>): void {
  const port = parentPort as MessagePort;
  let work: ((job: Job) => Result | Promise<Result>) | undefined;
  const runner: JobRunner = {
    async run(job) {
      // An open port would keep the thread waiting for ever on a job that can never finish.
      port.unref();
      try {
        work ??= await prepare();
        return await work(job as Job);
      } finally {
        port.ref();
      }
    },
  };
  const main = connectThread<Printer>(port, runner);
  divertOutput((printed) => work && void main.print.asEvent(printed));
  process.once('beforeExit', () => {
    throw new Error('it awaited a promise that nothing will settle');
  });
}
