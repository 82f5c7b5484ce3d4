import { UserError } from '../user-error.ts';
import type { Retention } from './limits.ts';
import type { StoreLog } from './saver.ts';
import type { Store } from './store.ts';

const ROUND_MS = 60_000;
const RETRY_MS = 2000;
/** Shorter than a server's start-up, so a removed data folder is locked again before another server takes it. */
const CHECK_MS = 250;

type Task = 'check' | 'prune';

/** Opens the store, checks its files regularly, and keeps it within its limits. */
export class StoreMaintenance {
  /** Why each task failed the last time, if it did. */
  private readonly problems = new Map<Task, string>();
  private readonly timers = new Map<Task, NodeJS.Timeout>();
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
   * other failure, people can still play.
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
    // The limits are part of the server's settings, whose functions can't be sent to the store's thread.
    const { keepDays, keepReplayDays, keepLobbyHours, maxSavedMatches, maxStoreMb } = this.limits;
    const retention = { keepDays, keepReplayDays, keepLobbyHours, maxSavedMatches, maxStoreMb };
    const removed = await this.store.prune(retention, Date.now());
    if (removed > 0) this.log.info({ removed }, 'Matches past the retention limits were removed');
  }

  private async repeat(task: Task, everyMs: number, work: () => Promise<void>): Promise<void> {
    try {
      await work();
      this.problems.delete(task);
    } catch (error) {
      if (!this.isStopped) this.fail(task, error as Error);
    }
    if (this.isStopped) return;
    const delayMs = this.problems.has(task) ? Math.min(everyMs, RETRY_MS) : everyMs;
    this.timers.set(
      task,
      setTimeout(() => void this.repeat(task, everyMs, work), delayMs),
    );
  }

  private fail(task: Task, { message }: Error): void {
    if (![...this.problems.values()].includes(message))
      this.log.error({ cause: message }, 'The store cannot be used, so matches are not saved');
    this.problems.set(task, message);
  }
}
