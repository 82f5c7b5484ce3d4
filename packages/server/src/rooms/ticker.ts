import { TICK_MS } from '@holdline/shared/rules/time';
import { PatchRate } from './patch-rate.ts';

/** A long turn yields to the event loop this often, so that requests don't wait for all of it. */
const SLICE_MS = 8;

/** After a stall the ticker catches up by at most this much. Matches skip no ticks, but fall behind real time. */
const MAX_CATCH_UP_MS = 1000;
/** The server counts as overloaded once every turn has been late for this long. */
const OVERLOAD_AFTER_MS = 1000;

/** What the ticker drives. Neither method may throw. */
export interface Tickable {
  /** `isLate` is true if this turn began more than a tick after it was due. */
  tick(isLate: boolean): void;
  /** Sends a patch. Returns whether a battle is running. */
  patch(): boolean;
}

export interface TickerHandle {
  /** How much of the time to the next tick has passed, from 0 to 1. */
  fraction(): number;
  /** Call after sending a patch early, to restart the wait for the next one. */
  patched(): void;
  leave(): void;
}

export interface TickerLimits {
  maxTickLatenessMs: number;
  fullRateMatches: number;
}

interface Entry {
  readonly member: Tickable;
  nextTickMs: number;
  ticksSincePatch: number;
  isInBattle: boolean;
}

interface Turn {
  /** The members that have yet to tick. */
  waiting: Entry[];
  latenessMs: number;
  durationMs: number;
}

/** The one timer that drives every room of the process. Each turn gives all rooms a tick, and some of them a patch. */
export class Ticker {
  private readonly entries = new Set<Entry>();
  private readonly patchRate: PatchRate;
  private lastLoad = { atMs: performance.now(), total: performance.eventLoopUtilization() };
  private isRunning = false;
  private turnDueMs = 0;
  private current: Turn | null = null;
  private lateSinceMs: number | null = null;

  constructor(
    private readonly limits: TickerLimits,
    private readonly onTurn: (latenessMs: number, durationMs: number) => void,
  ) {
    this.patchRate = new PatchRate(limits.fullRateMatches);
  }

  get isOverloaded(): boolean {
    return this.lateSinceMs !== null && this.turnDueMs - this.lateSinceMs >= OVERLOAD_AFTER_MS;
  }

  get ticksPerPatch(): number {
    return this.patchRate.ticksPerPatch;
  }

  add(member: Tickable): TickerHandle {
    if (!this.isRunning) {
      this.isRunning = true;
      this.turnDueMs = performance.now() + TICK_MS;
      setTimeout(this.run, TICK_MS);
    }
    // Patches are spread over the ticks of the interval.
    const ticksSincePatch = this.entries.size % this.ticksPerPatch;
    const entry = { member, nextTickMs: this.turnDueMs, ticksSincePatch, isInBattle: false };
    this.entries.add(entry);
    return {
      fraction: () => Math.min(Math.max(1 - (entry.nextTickMs - performance.now()) / TICK_MS, 0), 1),
      patched: () => void (entry.ticksSincePatch = 0),
      leave: () => void this.entries.delete(entry),
    };
  }

  private readonly run = (): void => {
    if (this.entries.size === 0 && !this.current) {
      this.isRunning = false;
      this.lateSinceMs = null;
      this.patchRate.reset();
      return;
    }
    const startMs = performance.now();
    const turn = (this.current ??= this.beginTurn(startMs));
    this.runSlice(turn, startMs + SLICE_MS);
    turn.durationMs += performance.now() - startMs;
    if (turn.waiting.length === 0) this.endTurn(turn);
    const waitMs = this.current ? 0 : this.turnDueMs - performance.now();
    // Sockets are read between slices, even while catching up.
    if (waitMs > 0) setTimeout(this.run, waitMs);
    else setImmediate(this.run);
  };

  private beginTurn(nowMs: number): Turn {
    this.turnDueMs = Math.max(this.turnDueMs, nowMs - MAX_CATCH_UP_MS);
    const latenessMs = Math.max(nowMs - this.turnDueMs, 0);
    this.lateSinceMs = latenessMs > this.limits.maxTickLatenessMs ? (this.lateSinceMs ?? nowMs) : null;
    this.measureLoad(nowMs);
    this.turnDueMs += TICK_MS;
    return { waiting: [...this.entries], latenessMs, durationMs: 0 };
  }

  private runSlice({ waiting, latenessMs }: Turn, untilMs: number): void {
    do {
      const entry = waiting.pop();
      if (!entry) return;
      if (this.entries.has(entry)) this.advance(entry, latenessMs > TICK_MS);
    } while (performance.now() < untilMs);
  }

  private advance(entry: Entry, isLate: boolean): void {
    entry.member.tick(isLate);
    entry.nextTickMs = this.turnDueMs;
    if (++entry.ticksSincePatch < this.ticksPerPatch) return;
    entry.ticksSincePatch = 0;
    entry.isInBattle = entry.member.patch();
  }

  private endTurn({ latenessMs, durationMs }: Turn): void {
    this.current = null;
    this.onTurn(latenessMs, durationMs);
  }

  /** Updates the patch rate once a second. */
  private measureLoad(nowMs: number): void {
    if (nowMs - this.lastLoad.atMs < 1000) return;
    const total = performance.eventLoopUtilization();
    const { utilization } = performance.eventLoopUtilization(total, this.lastLoad.total);
    this.lastLoad = { atMs: nowMs, total };

    const entries = [...this.entries];
    const before = this.ticksPerPatch;
    this.patchRate.update(utilization, entries.filter((entry) => entry.isInBattle).length);
    if (this.ticksPerPatch === before) return;
    for (const [index, entry] of entries.entries()) entry.ticksSincePatch = index % this.ticksPerPatch;
  }
}
