import { setTimeout as delay } from 'node:timers/promises';
import type { SavedMatch } from './saved-match.ts';
import type { Store } from './store.ts';

const RENEWALS_PER_LEASE = 4;
/** How long a renewal may take before the other nodes are asked. */
const RENEW_WITHIN_MS = 1000;

export interface RenewerHooks {
  matches(): SavedMatch[];
  /** Whether another node can reach the store, and so can take a match whose lease has run out. */
  canOthersTake(): Promise<boolean>;
  /** Another node has the match. */
  fenced(saved: SavedMatch): void;
  /** Another node may take the match at any moment, and this node would not know. */
  cutOff(saved: SavedMatch): void;
}

/** Keeps this node's leases alive, and decides what happens to a match whose lease can't be renewed. */
export class LeaseRenewer {
  /** Why the last renewal failed, or null. */
  failure: string | null = null;
  private readonly timer: NodeJS.Timeout;
  private renewal: Promise<boolean> | null = null;

  constructor(
    private readonly store: Store,
    leaseMs: number,
    private readonly hooks: RenewerHooks,
  ) {
    this.timer = setInterval(() => void this.round(), leaseMs / RENEWALS_PER_LEASE);
  }

  stop(): void {
    clearInterval(this.timer);
  }

  /** Whether the store can be written now. Callers that arrive together share one renewal. */
  reachStore(): Promise<boolean> {
    this.renewal ??= this.renew().finally(() => (this.renewal = null));
    return Promise.race([this.renewal, delay(RENEW_WITHIN_MS, false, { ref: false })]);
  }

  private held(): SavedMatch[] {
    return this.hooks.matches().filter((saved) => !saved.localLease.isLost);
  }

  private async round(): Promise<void> {
    if ((await this.reachStore()) || this.held().length === 0) return;
    const askedAtMs = performance.now();
    const canOthersTake = await this.hooks.canOthersTake();
    for (const saved of this.held()) {
      // When nobody can reach the store, nobody can take a match. Afterwards the store gives each lease a new period.
      if (!canOthersTake) saved.localLease.extendFrom(askedAtMs);
      else if (!saved.localLease.isCurrent) this.hooks.cutOff(saved);
      // If the match goes on, this save fails, and its players are warned.
      saved.changed();
    }
  }

  /** This runs even with no matches, because a gap between renewals is how the store detects an outage. */
  private async renew(): Promise<boolean> {
    const [matches, askedAtMs] = [this.held(), performance.now()];
    try {
      const statuses = await this.store.renew(matches.map(({ lease }) => lease));
      this.failure = null;
      for (const [index, saved] of matches.entries()) {
        if (statuses[index] === 'fenced') this.hooks.fenced(saved);
        else saved.localLease.extendFrom(askedAtMs);
        if (statuses[index] === 'missing' && saved.isSaving) saved.missing();
      }
      return true;
    } catch (error) {
      this.failure = (error as Error).message;
      return false;
    }
  }
}
