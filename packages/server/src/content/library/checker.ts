import type { StepForms } from '../data/custom-verbs.ts';
import { CheckThread, type Checked, type StartWorker } from './check-thread.ts';

const DEFAULT_OPTIONS = {
  timeoutMs: 60_000,
  /** A check that takes longer than this no longer holds up the queue, which goes on in another thread. */
  slowMs: 4000,
  /** A thread with no work ends after this long, which gives its memory back. */
  idleMs: 5000,
};
export type CheckerOptions = Partial<typeof DEFAULT_OPTIONS> & { startWorker?: StartWorker; steps?: StepForms };

const MAX_THREADS = 3;

interface Job {
  dir: string;
  finish(checked: Checked): void;
}

/** Checks packs off the main thread, one after another, so that a scan takes one core at most. */
export class Checker {
  private readonly options: typeof DEFAULT_OPTIONS & CheckerOptions;
  private readonly queue: Job[] = [];
  private readonly busy = new Map<CheckThread, { isSlow: boolean }>();
  private idle: CheckThread | null = null;
  private idleTimer?: NodeJS.Timeout;
  private isStopped = false;

  constructor(options: CheckerOptions = {}) {
    this.options = { ...DEFAULT_OPTIONS, ...options };
  }

  check(dir: string): Promise<Checked> {
    return new Promise((finish) => {
      this.queue.push({ dir, finish });
      this.advance();
    });
  }

  /** Moves a waiting check to the front. */
  hurry(dir: string): void {
    const index = this.queue.findIndex((job) => job.dir === dir);
    if (index > 0) this.queue.unshift(...this.queue.splice(index, 1));
  }

  /** Unfinished checks fail. */
  stop(): void {
    this.isStopped = true;
    for (const thread of this.busy.keys()) thread.stop();
    this.retireIdle();
    this.advance();
  }

  private advance(): void {
    if (this.isStopped)
      for (const job of this.queue.splice(0))
        job.finish({ verdict: { errors: ['The server is stopping.'] }, fingerprints: new Map() });
    if (this.busy.size >= MAX_THREADS || [...this.busy.values()].some(({ isSlow }) => !isSlow)) return;
    const job = this.queue.shift();
    if (job) void this.run(job);
  }

  private async run({ dir, finish }: Job): Promise<void> {
    const { timeoutMs, slowMs, idleMs, startWorker, steps = {} } = this.options;
    const thread = this.idle?.isAlive ? this.idle : new CheckThread(startWorker);
    this.idle = null;
    this.busy.set(thread, { isSlow: false });
    const slow = setTimeout(() => {
      this.busy.set(thread, { isSlow: true });
      this.advance();
    }, slowMs).unref();
    finish(await thread.check(dir, timeoutMs, steps));
    clearTimeout(slow);
    this.busy.delete(thread);
    this.retireIdle();
    this.idle = thread;
    this.idleTimer = setTimeout(() => this.retireIdle(), idleMs).unref();
    this.advance();
  }

  private retireIdle(): void {
    clearTimeout(this.idleTimer);
    this.idle?.stop();
    this.idle = null;
  }
}
