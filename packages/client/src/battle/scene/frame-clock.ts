import { TICK_MS } from '@holdline/shared/rules/time';

/** Something that happened longer ago than this is not worth acting out. */
const STALE_TICKS = 40;

/** A frame's two times: the match's, and a cosmetic one that keeps up with it but runs on through a pause. */
export class FrameClock {
  tick = 0;
  nowMs = 0;
  /** Since the frame before. */
  stepTicks = 0;
  stepMs = 0;
  /** True for the first frame, and for the one after a jump in time: nothing that was missed is acted out. */
  jumped = true;

  update(tick: number, elapsedMs: number, jumped: boolean): void {
    this.jumped = jumped;
    this.stepTicks = jumped ? 0 : Math.max(tick - this.tick, 0);
    this.stepMs = Math.max(elapsedMs, this.stepTicks * TICK_MS);
    this.tick = tick;
    this.nowMs += this.stepMs;
  }

  isRecent(tick: number): boolean {
    return !this.jumped && tick >= 0 && this.tick - tick < STALE_TICKS;
  }
}
