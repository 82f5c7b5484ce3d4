import { UserError } from '../user-error.ts';
import type { Retention } from './limits.ts';
import type { StoreLog } from './saver.ts';
import type { Store } from './store.ts';

const ROUND_MS = 60_000;
const RETRY_MS = 2000;

/** Opens the store, and keeps it within its limits. */
export class Housekeeper {
  /** Why the last round failed, or null. */
  problem: string | null = null;
  private timer: NodeJS.Timeout | undefined;
  private isStopped = false;

  constructor(
    private readonly store: Store,
    private readonly limits: Retention,
    private readonly log: StoreLog,
  ) {}

  /** Only data from a newer version keeps the server from starting. With any other trouble, people can still play. */
  async start(): Promise<void> {
    await this.store.open().catch(async (error: Error) => {
      if (!(error instanceof UserError)) return this.fail(error);
      await this.store.close();
      throw error;
    });
    void this.round();
  }

  stop(): void {
    this.isStopped = true;
    clearTimeout(this.timer);
  }

  private async round(): Promise<void> {
    try {
      const removed = await this.store.prune(this.limits, Date.now());
      if (removed > 0) this.log.info({ removed }, 'Matches past the retention limits were removed');
      this.problem = null;
    } catch (error) {
      if (!this.isStopped) this.fail(error as Error);
    }
    if (!this.isStopped) this.timer = setTimeout(() => void this.round(), this.problem ? RETRY_MS : ROUND_MS);
  }

  private fail({ message }: Error): void {
    if (message !== this.problem)
      this.log.error({ cause: message }, 'The store cannot be used, so matches are not saved');
    this.problem = message;
  }
}
