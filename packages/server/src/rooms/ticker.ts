import { TICK_MS } from '@holdline/shared/rules/time';

/** Rooms take turns, so that a request never waits for all of them to tick. */
const TURNS_PER_TICK = 5;
const TICKS_PER_PATCH = 2;
const LANES = TURNS_PER_TICK * TICKS_PER_PATCH;
const TURN_MS = TICK_MS / TURNS_PER_TICK;

/** A stall up to this long is made up. The rest of a longer one is let go, and matches lose no ticks but run later. */
export const MAX_CATCH_UP_MS = 1000;
/** A hiccup is not overload: it takes this long without one punctual turn. */
export const OVERLOAD_AFTER_MS = 1000;

/** Neither method may throw. */
export interface Ticking {
  tick(): void;
  patch(): void;
}

export interface TickerPlace {
  /** How much of the time to its next tick has passed, from 0 to 1. */
  fraction(): number;
  leave(): void;
}

/** The one timer that drives every room of the process, in fixed steps. It sleeps while there are none. */
export class Ticker {
  private readonly lanes = Array.from({ length: LANES }, () => new Set<Ticking>());
  private members = 0;
  private isAwake = false;
  private turn = 0;
  private turnDueMs = 0;
  private lateSinceMs: number | null = null;

  constructor(
    private readonly maxLatenessMs: number,
    private readonly onTurn: (latenessMs: number, durationMs: number) => void,
  ) {}

  get isOverloaded(): boolean {
    return this.lateSinceMs !== null && this.turnDueMs - this.lateSinceMs >= OVERLOAD_AFTER_MS;
  }

  add(member: Ticking): TickerPlace {
    const lane = this.lanes.reduce((emptiest, next) => (next.size < emptiest.size ? next : emptiest));
    const index = this.lanes.indexOf(lane);
    lane.add(member);
    this.members++;
    if (!this.isAwake) {
      this.isAwake = true;
      this.turnDueMs = performance.now() + TURN_MS;
      setTimeout(this.run, TURN_MS);
    }
    return {
      fraction: () => {
        const turnsToWait = (index + LANES - this.turn) % TURNS_PER_TICK;
        const waitMs = this.turnDueMs + turnsToWait * TURN_MS - performance.now();
        return Math.min(Math.max(1 - waitMs / TICK_MS, 0), 1);
      },
      leave: () => {
        if (lane.delete(member)) this.members--;
      },
    };
  }

  private readonly run = (): void => {
    if (this.members === 0) {
      this.isAwake = false;
      this.lateSinceMs = null;
      return;
    }
    this.turnDueMs = Math.max(this.turnDueMs, performance.now() - MAX_CATCH_UP_MS);
    this.takeTurn();
    const waitMs = this.turnDueMs - performance.now();
    // Sockets are read between turns, even while catching up.
    if (waitMs > 0) setTimeout(this.run, waitMs);
    else setImmediate(this.run);
  };

  private takeTurn(): void {
    const startMs = performance.now();
    const latenessMs = Math.max(startMs - this.turnDueMs, 0);
    this.lateSinceMs = latenessMs > this.maxLatenessMs ? (this.lateSinceMs ?? startMs) : null;

    for (let index = this.turn % TURNS_PER_TICK; index < LANES; index += TURNS_PER_TICK) {
      for (const member of this.lanes[index] ?? []) {
        member.tick();
        if (index === this.turn) member.patch();
      }
    }
    this.turn = (this.turn + 1) % LANES;
    this.turnDueMs += TURN_MS;
    this.onTurn(latenessMs, performance.now() - startMs);
  }
}
