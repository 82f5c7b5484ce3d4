import { TICK_MS } from '@holdline/shared/rules/time';
import { holdingWrites } from './wire.ts';

/** Rooms take turns, and few of them, since waking from sleep is dear. */
const TURNS_PER_TICK = 2;
const TURN_MS = TICK_MS / TURNS_PER_TICK;
/** A long turn breaks off this often, so that requests don't wait for all of it. */
const SLICE_MS = 8;

/** Fetching a match from memory and sending to it cost more than its rules, so a crowded server does both less often. */
const TICKS_PER_PATCH = { fewest: 2, most: 4 };

/** A stall up to this long is made up. The rest of a longer one is let go, and matches lose no ticks but run later. */
export const MAX_CATCH_UP_MS = 1000;
/** A hiccup is not overload: it takes this long without one punctual turn. */
export const OVERLOAD_AFTER_MS = 1000;

/** Neither method may throw. */
export interface Ticking {
  tick(): void;
  /** Gives whether a battle is running. */
  patch(): boolean;
}

export interface TickerPlace {
  /** How much of the time to its next tick has passed, from 0 to 1. */
  fraction(): number;
  /** It has just sent a patch of its own, so the wait for the next begins again. */
  patched(): void;
  leave(): void;
}

export interface TickerLimits {
  maxTickLatenessMs: number;
  fullRateMatches: number;
}

interface Entry {
  readonly member: Ticking;
  ticksSincePatch: number;
  isInBattle: boolean;
  hasLeft: boolean;
}

interface Turn {
  /** Those whose patch is due and has yet to be sent. */
  waiting: Entry[];
  latenessMs: number;
  durationMs: number;
}

/** The one timer that drives every room of the process, in fixed steps. It sleeps while there are none. */
export class Ticker {
  private readonly lanes = Array.from({ length: TURNS_PER_TICK }, () => new Set<Entry>());
  private members = 0;
  private battles = 0;
  private isAwake = false;
  private turn = 0;
  private turnDueMs = 0;
  private current: Turn | null = null;
  private lateSinceMs: number | null = null;

  constructor(
    private readonly limits: TickerLimits,
    private readonly onTurn: (latenessMs: number, durationMs: number) => void,
  ) {}

  get isOverloaded(): boolean {
    return this.lateSinceMs !== null && this.turnDueMs - this.lateSinceMs >= OVERLOAD_AFTER_MS;
  }

  /** Past `fullRateMatches`, the battles share the patches that that many would have had. */
  get ticksPerPatch(): number {
    const { fewest, most } = TICKS_PER_PATCH;
    return Math.min(Math.max(Math.ceil((fewest * this.battles) / this.limits.fullRateMatches), fewest), most);
  }

  add(member: Ticking): TickerPlace {
    const lane = this.lanes.reduce((emptiest, next) => (next.size < emptiest.size ? next : emptiest));
    const index = this.lanes.indexOf(lane);
    const entry = { member, ticksSincePatch: lane.size % this.ticksPerPatch, isInBattle: false, hasLeft: false };
    lane.add(entry);
    this.members++;
    if (!this.isAwake) {
      this.isAwake = true;
      this.turnDueMs = performance.now() + TURN_MS;
      setTimeout(this.run, TURN_MS);
    }
    return {
      fraction: () => {
        const turnsToWait = (index + TURNS_PER_TICK - this.turn) % TURNS_PER_TICK;
        const waitMs = this.turnDueMs + turnsToWait * TURN_MS - performance.now();
        return Math.min(Math.max(1 - waitMs / TICK_MS, 0), 1);
      },
      patched: () => void (entry.ticksSincePatch = 0),
      leave: () => {
        if (!lane.delete(entry)) return;
        this.members--;
        entry.hasLeft = true;
        this.noteBattle(entry, false);
      },
    };
  }

  private readonly run = (): void => {
    if (this.members === 0 && !this.current) {
      this.isAwake = false;
      this.lateSinceMs = null;
      return;
    }
    const startMs = performance.now();
    const turn = (this.current ??= this.beginTurn(startMs));
    holdingWrites(() => this.patchUntil(turn.waiting, startMs + SLICE_MS));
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
    const lane = [...(this.lanes[this.turn] as Set<Entry>)];
    // All are told at once, so that a request in the middle of the turn finds its match at the right time.
    for (const { member } of lane) member.tick();
    this.turn = (this.turn + 1) % TURNS_PER_TICK;
    this.turnDueMs += TURN_MS;
    const { ticksPerPatch } = this;
    return { waiting: lane.filter((entry) => ++entry.ticksSincePatch >= ticksPerPatch), latenessMs, durationMs: 0 };
  }

  private patchUntil(waiting: Entry[], untilMs: number): void {
    for (let entry = waiting.pop(); entry; entry = performance.now() < untilMs ? waiting.pop() : undefined) {
      if (entry.hasLeft || entry.ticksSincePatch === 0) continue;
      entry.ticksSincePatch = 0;
      this.noteBattle(entry, entry.member.patch());
    }
  }

  private endTurn({ latenessMs, durationMs }: Turn): void {
    this.current = null;
    this.onTurn(latenessMs, durationMs);
  }

  private noteBattle(entry: Entry, isInBattle: boolean): void {
    this.battles += Number(isInBattle) - Number(entry.isInBattle);
    entry.isInBattle = isInBattle;
  }
}
