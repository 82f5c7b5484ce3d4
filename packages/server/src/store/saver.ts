import type { LoadedPack } from '../content/load-pack.ts';
import type { Lease, WriteStatus } from './backends/backend.ts';
import type { Summary } from './encoding.ts';
import { KeptMatch, type Subject } from './kept-match.ts';
import { DEFAULT_STORE_LIMITS } from './limits.ts';
import { leaseMsOf } from './location.ts';
import type { Save, Store } from './store.ts';

const SWEEP_MS = 100;
/** Snapshots are taken between ticks, so a backlog is worked off in parts. */
const MAX_CAPTURE_MS = 8;
const RENEWALS_PER_LEASE = 4;
/** Closed matches whose last save waits for the store to come back. */
const MAX_WAITING = 500;
const STALLED_MS = 5000;

export interface StoreLog {
  info(fields: object, message: string): void;
  warn(fields: object, message: string): void;
  error(fields: object, message: string): void;
}

export interface SaverOptions {
  log: StoreLog;
  leaseSeconds?: number;
  maxReplayMb?: number;
}

/** Saves every match of this process as it falls due, in batches, and keeps their leases alive. */
export class Saver {
  private readonly matches = new Map<string, KeptMatch>();
  private readonly timers: NodeJS.Timeout[];
  /** One batch at a time keeps writes in order, and keeps a slow disk from building a queue. */
  private batch: { done: Promise<void>; sinceMs: number } | null = null;
  private isRenewing = false;
  private failure: string | null = null;

  constructor(
    private readonly store: Store,
    private readonly options: SaverOptions,
  ) {
    const renewalMs = leaseMsOf(options) / RENEWALS_PER_LEASE;
    this.timers = [setInterval(() => this.sweep(), SWEEP_MS), setInterval(() => void this.renew(), renewalMs)];
  }

  /** Why matches are not being saved, or null. */
  get problem(): string | null {
    if (this.batch && performance.now() - this.batch.sinceMs > STALLED_MS) return 'the store is not answering';
    return [...this.matches.values()].some((kept) => !kept.isSaving) ? this.failure : null;
  }

  /** Starts saving and recording. The room tells the result of each patch and change, and when it closes. */
  keep(lease: Lease, subject: Subject, restoredFrom?: Summary): KeptMatch {
    const maxReplayBytes = (this.options.maxReplayMb ?? DEFAULT_STORE_LIMITS.maxReplayMb) * 2 ** 20;
    const kept = new KeptMatch(lease, subject, maxReplayBytes, restoredFrom);
    this.matches.set(lease.code, kept);
    return kept;
  }

  /** Whether this process has newer data on the match than the store may have. */
  holds(code: string): boolean {
    return this.matches.has(code);
  }

  /** Stops without a last save. */
  async forget(kept: KeptMatch): Promise<void> {
    this.drop(kept);
    await this.batch?.done;
  }

  /** Writes what is due now. Each match gets one try, and rooms that close together share a batch. */
  async flush(): Promise<void> {
    do await this.batch?.done;
    while (this.batch);
    const due = this.due();
    if (due.length > 0) await this.start(due);
  }

  /** Gives how many matches could not be saved. */
  async stop(): Promise<number> {
    this.timers.forEach(clearInterval);
    await this.batch?.done;
    for (const kept of this.matches.values()) kept.finish();
    await this.flush();
    return this.matches.size;
  }

  private due(): KeptMatch[] {
    const nowMs = performance.now();
    return [...this.matches.values()].filter((kept) => kept.dueAtMs <= nowMs).sort((a, b) => a.dueAtMs - b.dueAtMs);
  }

  private sweep(due?: KeptMatch[]): void {
    if (this.batch) return;
    const nowMs = performance.now();
    const backlog = due ?? this.due();
    if (backlog.length === 0) return;
    void this.start(backlog, MAX_CAPTURE_MS).then(() => {
      // A store that is failing gets no more until the next sweep, which lets a flush have its turn.
      if (!this.failure) this.sweep(backlog.filter((kept) => kept.dueAtMs <= nowMs && this.isKept(kept)));
    });
  }

  private start(due: KeptMatch[], withinMs = Infinity): Promise<void> {
    const done = this.write(due, performance.now() + withinMs).finally(() => (this.batch = null));
    this.batch = { done, sinceMs: performance.now() };
    return done;
  }

  private async write(due: KeptMatch[], untilMs: number): Promise<void> {
    const batch = due.flatMap((kept, index) => (index === 0 || performance.now() < untilMs ? this.snapshot(kept) : []));
    try {
      const packs = batch.map(({ kept }) => kept.subject.loaded);
      const statuses = await this.saveWithPacks(
        batch.map(({ save }) => save),
        packs,
      );
      for (const [index, { kept, save }] of batch.entries()) this.settle(kept, save, statuses[index]);
      if (this.failure) this.options.log.info({}, 'Saving works again');
      this.failure = null;
    } catch (error) {
      const { message } = error as Error;
      if (message !== this.failure) this.options.log.error({ cause: message }, 'Matches play on, but cannot be saved');
      this.failure = message;
      for (const { kept } of batch) kept.failed();
      this.boundWaiting();
    }
  }

  private snapshot(kept: KeptMatch): { kept: KeptMatch; save: Save }[] {
    try {
      return [{ kept, save: kept.nextSave() }];
    } catch (error) {
      if (kept.isSaving) this.options.log.error({ match: kept.lease.code, err: error }, 'A snapshot failed');
      kept.failed();
      return [];
    }
  }

  /** A pack is stored when the first match asks for it, and again if the store has lost it. */
  private async saveWithPacks(saves: Save[], packs: LoadedPack[]): Promise<WriteStatus[]> {
    const statuses = await this.store.save(saves);
    const isRefused = (_: unknown, index: number): boolean => statuses[index] === 'needs_file';
    if (!statuses.some(isRefused)) return statuses;
    for (const loaded of new Set(packs.filter(isRefused))) await this.store.putPack(loaded);
    const retried = await this.store.save(saves.filter(isRefused));
    return statuses.map((status) => (status === 'needs_file' ? (retried.shift() ?? status) : status));
  }

  private settle(kept: KeptMatch, save: Save, status?: WriteStatus): void {
    if (status === 'fenced') return this.fence(kept);
    if (status === 'missing') return kept.missing();
    if (status !== 'saved') return kept.failed();
    kept.saved(save);
    if (save.release) this.drop(kept);
  }

  private async renew(): Promise<void> {
    const live = [...this.matches.values()].filter((kept) => !kept.isOver);
    if (this.isRenewing || live.length === 0) return;
    this.isRenewing = true;
    const statuses = await this.store.renew(live.map(({ lease }) => lease)).catch(() => null);
    this.isRenewing = false;
    for (const [index, kept] of live.entries()) {
      // With no answer, a save finds out what is wrong and reports it.
      if (!statuses) kept.changed();
      else if (statuses[index] === 'fenced') this.fence(kept);
      else if (statuses[index] === 'missing' && kept.isSaving) kept.missing();
    }
  }

  private fence(kept: KeptMatch): void {
    if (!this.drop(kept)) return;
    this.options.log.warn({ match: kept.lease.code }, 'The match has been taken elsewhere, so this copy closes');
    kept.subject.onFenced?.();
  }

  private boundWaiting(): void {
    const waiting = [...this.matches.values()].filter((kept) => kept.isOver);
    waiting.sort((a, b) => Number(a.subject.match.botsOnly) - Number(b.subject.match.botsOnly));
    for (const kept of waiting.slice(MAX_WAITING)) {
      this.options.log.error(
        { match: kept.lease.code },
        'Too many closed matches wait to be saved; this one is dropped',
      );
      this.drop(kept);
    }
  }

  private drop(kept: KeptMatch): boolean {
    return this.isKept(kept) && this.matches.delete(kept.lease.code);
  }

  private isKept(kept: KeptMatch): boolean {
    return this.matches.get(kept.lease.code) === kept;
  }
}
