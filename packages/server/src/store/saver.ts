import { setTimeout as delay } from 'node:timers/promises';
import type { LoadedPack } from '../content/load-pack.ts';
import type { Lease, WriteStatus } from './backends/backend.ts';
import type { Summary } from './backends/encoding.ts';
import { LocalLease } from './local-lease.ts';
import { SavedMatch, type SaveSource } from './saved-match.ts';
import { LeaseRenewer } from './lease-renewer.ts';
import { DEFAULT_STORE_LIMITS } from './limits.ts';
import { leaseMsOf } from './location.ts';
import type { Save, Store } from './store.ts';

const SWEEP_MS = 100;
/** Taking snapshots blocks the ticker, so one batch may spend only this long on them. */
const MAX_CAPTURE_MS = 8;
/** How many closed matches may wait in memory for the store to come back. */
const MAX_WAITING = 500;
/** A write that takes this long counts as failing, until it is done. */
const STALLED_MS = 3000;

export interface StoreLog {
  info(fields: object, message: string): void;
  warn(fields: object, message: string): void;
  error(fields: object, message: string): void;
}

export interface SaverOptions {
  log: StoreLog;
  leaseSeconds?: number;
  maxReplayMb?: number;
  /** Whether another node can reach the store. A single server has no other. */
  canOthersTake?(): Promise<boolean>;
}

/** What is known of a match that was restored from the store. */
export interface Restored {
  summary: Summary;
  /** When its lease was requested. */
  askedAtMs: number;
}

/** Saves every match of this process as it falls due, in batches. */
export class Saver {
  readonly renewer: LeaseRenewer;
  private readonly matches = new Map<string, SavedMatch>();
  private readonly timer = setInterval(() => this.sweep(), SWEEP_MS);
  /** One batch at a time keeps writes in order, and keeps a slow disk from building a queue. */
  private batch: { done: Promise<void>; sinceMs: number } | null = null;
  private failure: string | null = null;

  constructor(
    private readonly store: Store,
    private readonly options: SaverOptions,
  ) {
    this.renewer = new LeaseRenewer(store, leaseMsOf(options), {
      matches: () => [...this.matches.values()],
      canOthersTake: async () => options.canOthersTake?.() ?? false,
      fenced: (saved) => this.fence(saved),
      cutOff: (saved) =>
        this.lose(saved, 'Other nodes can reach Redis and this one cannot, so the match moves to them'),
    });
  }

  /** Why matches are not being saved, or null. */
  get problem(): string | null {
    if (this.isStalled) return 'the store is not answering';
    const isFailing = [...this.matches.values()].some((saved) => !saved.isSaving);
    return (isFailing ? this.failure : null) ?? this.renewer.failure;
  }

  /** Starts saving and recording a match. Report its patches, changes and closing to the returned object. */
  track(lease: Lease, source: SaveSource, restored?: Restored): SavedMatch {
    const maxReplayBytes = (this.options.maxReplayMb ?? DEFAULT_STORE_LIMITS.maxReplayMb) * 2 ** 20;
    const localLease = new LocalLease(leaseMsOf(this.options), restored?.askedAtMs ?? performance.now());
    const saved = new SavedMatch(lease, localLease, source, maxReplayBytes, restored?.summary);
    this.matches.set(lease.code, saved);
    return saved;
  }

  /** Finds a match that is live here, or whose final save has not been written yet. */
  find(code: string): SavedMatch | undefined {
    return this.matches.get(code);
  }

  /** Saves a match as it is now, for an answer that must still be true after a crash. Returns whether that worked. */
  async saveNow(saved: SavedMatch): Promise<boolean> {
    saved.changed(0);
    if (this.isStalled || !(await this.flushInTime())) saved.delayed();
    return saved.isSaving && this.isTracked(saved);
  }

  /** As `flush`, but it doesn't wait for a store that has stalled. Returns whether it finished. */
  flushInTime(): Promise<boolean> {
    return Promise.race([this.flush().then(() => true), delay(STALLED_MS, false, { ref: false })]);
  }

  /** Stops without a last save. */
  async forget(saved: SavedMatch): Promise<void> {
    this.drop(saved);
    await this.batch?.done;
  }

  /** Writes what is due now. Each match gets one try, and rooms that close together share a batch. */
  async flush(): Promise<void> {
    do await this.batch?.done;
    while (this.batch);
    const due = this.due();
    if (due.length > 0) await this.start(due);
  }

  /** Returns how many matches could not be saved. */
  async stop(): Promise<number> {
    clearInterval(this.timer);
    this.renewer.stop();
    await this.batch?.done;
    for (const saved of this.matches.values()) saved.finish();
    await this.flush();
    return this.matches.size;
  }

  private get isStalled(): boolean {
    return this.batch !== null && performance.now() - this.batch.sinceMs > STALLED_MS;
  }

  private due(): SavedMatch[] {
    const nowMs = performance.now();
    return [...this.matches.values()].filter((saved) => saved.dueAtMs <= nowMs).sort((a, b) => a.dueAtMs - b.dueAtMs);
  }

  private sweep(due?: SavedMatch[]): void {
    if (this.isStalled) for (const saved of this.matches.values()) saved.delayed();
    if (this.batch) return;
    const nowMs = performance.now();
    const backlog = due ?? this.due();
    if (backlog.length === 0) return;
    void this.start(backlog, MAX_CAPTURE_MS).then(() => {
      // A store that is failing gets no more until the next sweep, which lets a flush have its turn.
      if (!this.failure) this.sweep(backlog.filter((saved) => saved.dueAtMs <= nowMs && this.isTracked(saved)));
    });
  }

  private start(due: SavedMatch[], withinMs = Infinity): Promise<void> {
    const done = this.write(due, performance.now() + withinMs).finally(() => (this.batch = null));
    this.batch = { done, sinceMs: performance.now() };
    return done;
  }

  private async write(due: SavedMatch[], untilMs: number): Promise<void> {
    const batch = due.flatMap((saved, index) =>
      index === 0 || performance.now() < untilMs ? this.snapshot(saved) : [],
    );
    try {
      const packs = batch.map(({ saved }) => saved.source.loaded);
      const statuses = await this.saveWithPacks(
        batch.map(({ save }) => save),
        packs,
      );
      for (const [index, { saved, save }] of batch.entries()) this.settle(saved, save, statuses[index]);
      if (this.failure) this.options.log.info({}, 'Saving works again');
      this.failure = null;
    } catch (error) {
      const { message } = error as Error;
      if (message !== this.failure) this.options.log.error({ cause: message }, 'Matches play on, but cannot be saved');
      this.failure = message;
      for (const { saved } of batch) saved.failed();
      this.dropExcessWaiting();
    }
  }

  private snapshot(saved: SavedMatch): { saved: SavedMatch; save: Save }[] {
    try {
      return [{ saved, save: saved.nextSave() }];
    } catch (error) {
      if (saved.isSaving) this.options.log.error({ match: saved.lease.code, err: error }, 'A snapshot failed');
      saved.failed();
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

  private settle(saved: SavedMatch, save: Save, status?: WriteStatus): void {
    if (status === 'fenced') return this.fence(saved);
    if (status === 'missing') return saved.missing();
    if (status !== 'saved') return saved.failed();
    saved.saved(save);
    if (save.release) this.drop(saved);
  }

  private fence(saved: SavedMatch): void {
    if (this.drop(saved)) this.lose(saved, 'The match has been taken elsewhere, so this copy closes');
  }

  private lose(saved: SavedMatch, why: string): void {
    this.options.log.warn({ match: saved.lease.code }, why);
    saved.localLease.lose();
    saved.source.onLost?.();
  }

  private dropExcessWaiting(): void {
    const waiting = [...this.matches.values()].filter((saved) => saved.isOver);
    waiting.sort((a, b) => Number(a.source.match.botsOnly) - Number(b.source.match.botsOnly));
    for (const saved of waiting.slice(MAX_WAITING)) {
      this.options.log.error(
        { match: saved.lease.code },
        'Too many closed matches wait to be saved; this one is dropped',
      );
      this.drop(saved);
    }
  }

  private drop(saved: SavedMatch): boolean {
    saved.localLease.lose();
    return this.isTracked(saved) && this.matches.delete(saved.lease.code);
  }

  private isTracked(saved: SavedMatch): boolean {
    return this.matches.get(saved.lease.code) === saved;
  }
}
