import { TICKS_PER_SECOND } from '@holdline/shared/rules/time';

/** Match time at one moment of ours, and how many ticks pass in a second from then on. */
interface Reading {
  tick: number;
  atMs: number;
  rate: number;
  /** The round trip that it took. The reading is off by at most half of this. */
  roundTripMs: number;
}

const READINGS_KEPT = 8;
/** The share by which the clock runs fast or slow to work off an error. Nobody notices this much. */
const MAX_DRIFT = 0.15;
/** An error of more than this much play would take too long to work off. */
const JUMP_SECONDS = 1;

function tickAt(reading: Reading, nowMs: number): number {
  return reading.tick + ((nowMs - reading.atMs) / 1000) * reading.rate;
}

/** Estimates the server's match time. It never runs backwards, and never jumps without saying so. */
export class MatchClock {
  private readings: Reading[] = [];
  private best: Reading = { tick: 0, atMs: 0, rate: 0, roundTripMs: 0 };
  private shownTick = 0;
  private shownAtMs = 0;

  constructor(
    private readonly onJump: () => void,
    private readonly now: () => number = () => performance.now(),
  ) {}

  tick(): number {
    const nowMs = this.now();
    const seconds = (nowMs - this.shownAtMs) / 1000;
    const { rate } = this.best;
    // In a pause it may still have to catch up with the tick where play stopped.
    const fastest = (rate || TICKS_PER_SECOND) * (1 + MAX_DRIFT) * seconds;
    const slowest = rate * (1 - MAX_DRIFT) * seconds;
    this.shownTick += Math.min(Math.max(tickAt(this.best, nowMs) - this.shownTick, slowest), fastest);
    this.shownAtMs = nowMs;
    return this.shownTick;
  }

  /** Takes in the answer to a `clock` request. Of the recent ones that agree, the quickest is the most exact. */
  measure(tick: number, rate: number, roundTripMs: number): void {
    const reading = { tick, rate, roundTripMs, atMs: this.now() - roundTripMs / 2 };
    const agrees = (old: Reading): boolean =>
      old.rate === rate &&
      Math.abs(tickAt(old, reading.atMs) - tick) <= ((old.roundTripMs + roundTripMs) / 2000) * rate;
    this.readings = [reading, ...this.readings.filter(agrees)].slice(0, READINGS_KEPT);
    this.aimAt(this.readings.reduce((best, other) => (other.roundTripMs < best.roundTripMs ? other : best)));
  }

  /** Takes in a patch, which tells of a pause or a new speed sooner than the next measurement would. */
  follow(tick: number, rate: number): void {
    if (rate === this.best.rate) return;
    const { roundTripMs } = this.best;
    this.readings = [];
    this.aimAt({ tick, rate, roundTripMs, atMs: this.now() - roundTripMs / 2 });
  }

  /** Stands still until the next reading. */
  hold(): void {
    this.follow(this.tick(), 0);
  }

  /** Starts afresh from a reading, which may be earlier: a restored match can have lost a few seconds. */
  reset(tick: number, rate: number, roundTripMs: number): void {
    this.readings = [];
    this.best = { tick, rate, roundTripMs, atMs: this.now() - roundTripMs / 2 };
    this.jump();
  }

  private aimAt(reading: Reading): void {
    const errorTicks = tickAt(reading, this.now()) - this.tick();
    const limitTicks = JUMP_SECONDS * Math.max(reading.rate, this.best.rate, TICKS_PER_SECOND);
    this.best = reading;
    if (Math.abs(errorTicks) > limitTicks) this.jump();
  }

  private jump(): void {
    this.shownAtMs = this.now();
    this.shownTick = tickAt(this.best, this.shownAtMs);
    this.onJump();
  }
}
