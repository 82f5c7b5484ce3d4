import { UserError } from '../user-error.ts';
import type { Retention } from './limits.ts';
import type { StoreLog } from './saver.ts';
import type { Store } from './store.ts';

const ROUND_MS = 60_000;
const RETRY_MS = 2000;
/** Shorter than a server takes to start, so that a folder that was removed is locked again before another finds it. */
const CHECK_MS = 250;

type Chore = 'check' | 'prune';

/** Opens the store, watches over its files, and keeps it within its limits. */
export class Housekeeper {
  /** Why each chore failed the last time, if it did. */
  private readonly problems = new Map<Chore, string>();
  private readonly timers = new Map<Chore, NodeJS.Timeout>();
  private isStopped = false;

  constructor(
    private readonly store: Store,
    private readonly limits: Retention,
    private readonly log: StoreLog,
  ) {}

  get problem(): string | null {
    return this.problems.get('check') ?? this.problems.get('prune') ?? null;
  }

  /**
   * Only data from a newer version, or a folder that another server is using, keeps the server from starting. With any
   * other trouble, people can still play.
   */
  async start(): Promise<void> {
    this.store.onRepair(({ message, isLoss, kept, survey }) =>
      this.log[isLoss ? 'error' : 'warn']({ kept, ...survey }, message),
    );
    await this.store.open().catch(async (error: Error) => {
      if (!(error instanceof UserError)) return this.fail('prune', error);
      await this.store.close();
      throw error;
    });
    void this.repeat('check', CHECK_MS, () => this.store.check());
    void this.repeat('prune', ROUND_MS, () => this.prune());
  }

  stop(): void {
    this.isStopped = true;
    this.timers.forEach((timer) => clearTimeout(timer));
  }

  private async prune(): Promise<void> {
    const removed = await this.store.prune(this.limits, Date.now());
    if (removed > 0) this.log.info({ removed }, 'Matches past the retention limits were removed');
  }

  private async repeat(chore: Chore, everyMs: number, work: () => Promise<void>): Promise<void> {
    try {
      await work();
      this.problems.delete(chore);
    } catch (error) {
      if (!this.isStopped) this.fail(chore, error as Error);
    }
    if (this.isStopped) return;
    const delayMs = this.problems.has(chore) ? Math.min(everyMs, RETRY_MS) : everyMs;
    this.timers.set(
      chore,
      setTimeout(() => void this.repeat(chore, everyMs, work), delayMs),
    );
  }

  private fail(chore: Chore, { message }: Error): void {
    if (![...this.problems.values()].includes(message))
      this.log.error({ cause: message }, 'The store cannot be used, so matches are not saved');
    this.problems.set(chore, message);
  }
}
