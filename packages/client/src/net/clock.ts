import { clamp } from '@holdline/shared/rules/numbers';
import { TICKS_PER_SECOND } from '@holdline/shared/rules/time';

/** The match time at a local time, and the rate in ticks per second from then on. */
interface Sample {
  tick: number;
  atMs: number;
  rate: number;
  /** The sample's round-trip time. Its error is at most half of this. */
  roundTripMs: number;
}

const MAX_SAMPLES = 8;
/** The fraction by which the clock may run fast or slow to correct an error. It is too small to notice. */
const MAX_DRIFT = 0.15;
/** The clock jumps to correct an error larger than this, because drifting would take too long. */
const JUMP_SECONDS = 1;

function tickAt(sample: Sample, nowMs: number): number {
  return sample.tick + ((nowMs - sample.atMs) / 1000) * sample.rate;
}

/** Estimates the server's match time. It runs smoothly forwards, or else jumps and calls `onJump`. */
export class MatchClock {
  private samples: Sample[] = [];
  private best: Sample = { tick: 0, atMs: 0, rate: 0, roundTripMs: 0 };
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
    // During a pause the clock may still need to catch up with the tick at which play stopped.
    const fastest = (rate || TICKS_PER_SECOND) * (1 + MAX_DRIFT) * seconds;
    const slowest = rate * (1 - MAX_DRIFT) * seconds;
    this.shownTick += clamp(tickAt(this.best, nowMs) - this.shownTick, slowest, fastest);
    this.shownAtMs = nowMs;
    return this.shownTick;
  }

  /**
   * Adds the answer to a `clock` request. The clock follows the consistent recent sample with the shortest round trip.
   */
  measure(tick: number, rate: number, roundTripMs: number): void {
    const sample = { tick, rate, roundTripMs, atMs: this.now() - roundTripMs / 2 };
    const agrees = (old: Sample): boolean =>
      old.rate === rate && Math.abs(tickAt(old, sample.atMs) - tick) <= ((old.roundTripMs + roundTripMs) / 2000) * rate;
    this.samples = [sample, ...this.samples.filter(agrees)].slice(0, MAX_SAMPLES);
    this.setTarget(this.samples.reduce((best, other) => (other.roundTripMs < best.roundTripMs ? other : best)));
  }

  /** Applies a change of rate from a patch, which reports a pause or a new speed sooner than the next measurement. */
  applyPatch(tick: number, rate: number): void {
    if (rate === this.best.rate) return;
    const { roundTripMs } = this.best;
    this.samples = [];
    this.setTarget({ tick, rate, roundTripMs, atMs: this.now() - roundTripMs / 2 });
  }

  /** Stops the clock until the next sample. */
  freeze(): void {
    this.applyPatch(this.tick(), 0);
  }

  /** Restarts from a sample, which may be in the past: a restored match can have lost a few seconds. */
  reset(tick: number, rate: number, roundTripMs: number): void {
    this.samples = [];
    this.best = { tick, rate, roundTripMs, atMs: this.now() - roundTripMs / 2 };
    this.jump();
  }

  private setTarget(sample: Sample): void {
    const errorTicks = tickAt(sample, this.now()) - this.tick();
    const limitTicks = JUMP_SECONDS * Math.max(sample.rate, this.best.rate, TICKS_PER_SECOND);
    this.best = sample;
    if (Math.abs(errorTicks) > limitTicks) this.jump();
  }

  private jump(): void {
    this.shownAtMs = this.now();
    this.shownTick = tickAt(this.best, this.shownAtMs);
    this.onJump();
  }
}
