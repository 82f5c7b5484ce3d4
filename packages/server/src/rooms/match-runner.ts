import { TICKS_PER_SECOND } from '@holdline/shared/rules/time';
import type { Match } from '../match/match.ts';
import { FairShare } from './fair-share.ts';
import type { RoomLease, RoomObserver } from './observer.ts';
import { StateStream } from './state-stream.ts';
import type { Tickable } from './ticker.ts';

export interface RunnerHooks {
  /** After each second of ticks. */
  secondPassed(): void;
  /** The first time that the match sits a turn out. */
  slowed(): void;
  crashed(error: unknown): void;
}

/**
 * Keeps one match up to time, and sends its patches. It is an object apart from the room because this is the work of
 * every tick, and Colyseus builds a room in a way that makes each of its fields slow to read.
 */
export class MatchRunner implements Tickable {
  readonly observers: RoomObserver[] = [];
  readonly stream: StateStream;
  /** Once set, the match stands still. */
  isStopped = false;
  /** While it is not current, the match stands still. */
  lease: RoomLease = { isCurrent: true, check: async () => true };
  private readonly share = new FairShare();
  private turnsSatOut = 0;
  private ticks = 0;
  private ticksOwed = 0;

  constructor(
    private readonly match: Match,
    private readonly hooks: RunnerHooks,
  ) {
    this.stream = new StateStream(match.state, (patch) => {
      for (const observer of this.observers) observer.patched?.(patch);
    });
  }

  observe(observer: RoomObserver): void {
    this.observers.push(observer);
    this.lease = observer.lease ?? this.lease;
  }

  /**
   * A tick waits for the next patch, request or arrival, since nobody can see it before then. Fetching a match into
   * the processor's cache costs more than stepping it, so ticks are cheaper together than apart.
   */
  tick(isLate: boolean): void {
    if (!this.lease.isCurrent) return;
    if (this.share.allowsTick(isLate, this.ticksOwed)) this.ticksOwed++;
    else if (this.turnsSatOut++ === 0) this.hooks.slowed();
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

  /** Brings the match up to date first. Gives undefined if it is stopped, or the work throws and so crashes it. */
  guarded<Result>(work: () => Result): Result | undefined {
    try {
      while (this.ticksOwed > 0 && !this.isStopped) this.runTick();
      return this.isStopped ? undefined : work();
    } catch (error) {
      this.hooks.crashed(error);
      return undefined;
    }
  }

  private runTick(): void {
    this.ticksOwed--;
    this.match.tick();
    this.share.charge(this.match.world?.budget.spent ?? 0);
    for (const observer of this.observers) observer.ticked?.();
    if (++this.ticks % TICKS_PER_SECOND === 0) this.hooks.secondPassed();
  }
}
