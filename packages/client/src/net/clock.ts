import { TICKS_PER_SECOND } from '@holdline/shared/rules/time';

/** Match time at one moment of ours, and how many ticks pass in a second from then on. */
interface Sample {
  tick: number;
  atMs: number;
  rate: number;
  /** The round trip that it took. The reading is off by at most half of this. */
  roundTripMs: number;
}

const MAX_SAMPLES = 8;
/** The share by which the clock runs fast or slow to work off an error. Nobody notices this much. */
const MAX_DRIFT = 0.15;
/** An error of more than this much play would take too long to work off. */
const JUMP_SECONDS = 1;

function tickAt(sample: Sample, nowMs: number): number {
  return sample.tick + ((nowMs - sample.atMs) / 1000) * sample.rate;
}

/** Estimates the server's match time. It never runs backwards, and never jumps without saying so. */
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
    // In a pause it may still have to catch up with the tick where play stopped.
    const fastest = (rate || TICKS_PER_SECOND) * (1 + MAX_DRIFT) * seconds;
    const slowest = rate * (1 - MAX_DRIFT) * seconds;
    this.shownTick += Math.min(Math.max(tickAt(this.best, nowMs) - this.shownTick, slowest), fastest);
    this.shownAtMs = nowMs;
    return this.shownTick;
  }

  /** Takes in the answer to a `clock` request. Of the recent ones that agree, the quickest is the most exact. */
  measure(tick: number, rate: number, roundTripMs: number): void {
    const sample = { tick, rate, roundTripMs, atMs: this.now() - roundTripMs / 2 };
    const agrees = (old: Sample): boolean =>
      old.rate === rate && Math.abs(tickAt(old, sample.atMs) - tick) <= ((old.roundTripMs + roundTripMs) / 2000) * rate;
    this.samples = [sample, ...this.samples.filter(agrees)].slice(0, MAX_SAMPLES);
    this.setTarget(this.samples.reduce((best, other) => (other.roundTripMs < best.roundTripMs ? other : best)));
  }

  /** Takes in a patch, which tells of a pause or a new speed sooner than the next measurement would. */
  applyPatch(tick: number, rate: number): void {
    if (rate === this.best.rate) return;
    const { roundTripMs } = this.best;
    this.samples = [];
    this.setTarget({ tick, rate, roundTripMs, atMs: this.now() - roundTripMs / 2 });
  }

  /** Stands still until the next reading. */
  freeze(): void {
    this.applyPatch(this.tick(), 0);
  }

  /** Starts afresh from a reading, which may be earlier: a restored match can have lost a few seconds. */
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
