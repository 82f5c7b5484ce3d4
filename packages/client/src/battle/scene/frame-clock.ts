import { TICK_MS } from '@holdline/shared/rules/time';

/** An event older than this is not played. */
const STALE_TICKS = 40;

/** The frame's two times: `tick` is match time, and `nowMs` is animation time, which also runs during a pause. */
export class FrameClock {
  tick = 0;
  nowMs = 0;
  /** The time since the previous frame. */
  stepTicks = 0;
  stepMs = 0;
  /** True on the first frame and after a time jump. Events that were missed are then not played. */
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
