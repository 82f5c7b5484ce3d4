import { TICKS_PER_SECOND } from '@holdline/shared/rules/time';
import type { Match } from '../match/match.ts';
import { Audience } from './audience.ts';
import { FairShare } from './fair-share.ts';
import type { RoomLease, RoomObserver } from './observer.ts';
import type { StateStream } from './state-stream.ts';
import type { Tickable, TickerHandle } from './ticker.ts';

export interface RunnerHooks {
  /** Called after each second of ticks. */
  secondPassed(): void;
  /** Called the first time that the match has to skip a turn. */
  slowed(): void;
  crashed(error: unknown): void;
}

/** Runs one match's ticks, sends its patches, and turns an exception into a crash of that match alone. */
export class MatchRunner implements Tickable {
  readonly observers: RoomObserver[] = [];
  readonly audience: Audience;
  /** Once set, the match never runs again. */
  isStopped = false;
  /** The match does not tick while its lease is expired. */
  lease: RoomLease = { isCurrent: true, check: async () => true };
  /** Null until its ticks start. */
  tickerHandle: TickerHandle | null = null;
  private readonly share = new FairShare();
  private skippedTurns = 0;
  private ticks = 0;

  constructor(
    private readonly match: Match,
    private readonly hooks: RunnerHooks,
  ) {
    this.audience = new Audience(match, (patch) => {
      for (const observer of this.observers) observer.patched?.(patch);
    });
  }

  get stream(): StateStream {
    return this.audience.stream;
  }

  observe(observer: RoomObserver): void {
    this.observers.push(observer);
    this.lease = observer.lease ?? this.lease;
  }

  tick(isLate: boolean): void {
    if (!this.lease.isCurrent) return;
    if (this.share.allowsTick(isLate)) this.guarded(() => this.runTick());
    else if (this.skippedTurns++ === 0) this.hooks.slowed();
  }

  patch(): boolean {
    this.guarded(() => this.flush());
    return !this.isStopped && this.match.isRunning;
  }

  /** Sends what has changed. */
  flush(): void {
    this.match.replicate();
    this.stream.sendPatch();
  }

  /** Settles when the observers have stored the match as it is now. */
  async save(): Promise<void> {
    await Promise.all(this.observers.map(async (observer) => observer.flush?.()));
  }

  crash(error: unknown): void {
    this.hooks.crashed(error);
  }

  /** Runs `work`. Returns undefined if the match is stopped, or if `work` throws, which crashes the match. */
  guarded<Result>(work: () => Result): Result | undefined {
    try {
      return this.isStopped ? undefined : work();
    } catch (error) {
      this.crash(error);
      return undefined;
    }
  }

  private runTick(): void {
    this.match.tick();
    this.share.charge(this.match.world?.budget.spent ?? 0);
    this.audience.advance();
    for (const observer of this.observers) observer.ticked?.();
    if (++this.ticks % TICKS_PER_SECOND === 0) this.hooks.secondPassed();
  }
}
