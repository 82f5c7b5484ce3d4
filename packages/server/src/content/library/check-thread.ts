import { MessageChannel, receiveMessageOnPort, type MessagePort, type Worker } from 'node:worker_threads';
import { startThread } from '../../start-thread.ts';
import { connectThread } from '../../thread-rpc.ts';
import type { StepForms } from '../data/custom-verbs.ts';
import type { Digester, Verdict } from './digest.ts';

const HEAP_MEGABYTES = 1024;

export interface Checked {
  verdict: Verdict;
  /** The fingerprint that each file and folder had when it was read. */
  fingerprints: Map<string, string>;
}

export type StartWorker = (accesses: MessagePort) => Worker;

const startWorker: StartWorker = (accesses) =>
  startThread('pack-worker', new URL('worker.ts', import.meta.url), {
    workerData: accesses,
    transferList: [accesses],
    resourceLimits: { maxOldGenerationSizeMb: HEAP_MEGABYTES },
  });

/** One thread that checks one pack at a time. A pack that hangs it or fills its heap ends it, and counts as broken. */
export class CheckThread {
  isAlive = true;
  private readonly accesses = new MessageChannel();
  private readonly worker: Worker;
  private readonly remote: { digest(dir: string, steps: StepForms): Promise<Verdict> };

  constructor(start = startWorker) {
    this.worker = start(this.accesses.port2).on('exit', () => (this.isAlive = false));
    this.remote = connectThread<Digester>(this.worker);
    this.worker.unref();
  }

  /** Never rejects. */
  async check(dir: string, timeoutMs: number, steps: StepForms): Promise<Checked> {
    let timer: NodeJS.Timeout | undefined;
    const late = new Promise<never>((_, reject) => {
      timer = setTimeout(() => reject(new Error(`it took more than ${timeoutMs / 1000} s`)), timeoutMs).unref();
    });
    const verdict = await Promise.race([this.remote.digest(dir, steps), late]).catch((error: Error) => {
      this.stop();
      return { errors: [`The check was given up: ${error.message}. Try "holdline check" on the pack.`] };
    });
    clearTimeout(timer);
    return { verdict, fingerprints: this.takeFingerprints() };
  }

  /** It doesn't wait, because a thread that is stuck in a read ends only when the read does. */
  stop(): void {
    this.isAlive = false;
    void this.worker.terminate();
  }

  private takeFingerprints(): Map<string, string> {
    const fingerprints = new Map<string, string>();
    for (let next; (next = receiveMessageOnPort(this.accesses.port1));) {
      const [path, fingerprint] = next.message as [string, string];
      // A file that is read twice may have changed in between.
      if (!fingerprints.has(path)) fingerprints.set(path, fingerprint);
    }
    return fingerprints;
  }
}
