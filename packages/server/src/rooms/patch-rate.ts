/** Ten patches a second, down to five. */
const TICKS_PER_PATCH = { min: 2, max: 4 };

/** One step changes the load by less than the gap between the thresholds, so the rate does not swing back and forth. */
const SLOW_DOWN = { aboveUtilization: 0.85, seconds: 3 };
const SPEED_UP = { belowUtilization: 0.75, seconds: 10 };

/** Decides how often rooms send patches. The rate drops only while the main thread is short of time. */
export class PatchRate {
  ticksPerPatch = TICKS_PER_PATCH.min;
  private busySeconds = 0;
  private quietSeconds = 0;

  /** With up to `fullRateMatches` running battles, the rate never drops. */
  constructor(private readonly fullRateMatches: number) {}

  /** Call once a second, with the share of that second in which the event loop was busy. */
  update(utilization: number, battles: number): void {
    this.busySeconds = utilization > SLOW_DOWN.aboveUtilization ? this.busySeconds + 1 : 0;
    this.quietSeconds = utilization < SPEED_UP.belowUtilization ? this.quietSeconds + 1 : 0;
    if (battles <= this.fullRateMatches) this.reset();
    else if (this.busySeconds >= SLOW_DOWN.seconds) this.set(this.ticksPerPatch + 1);
    else if (this.quietSeconds >= SPEED_UP.seconds) this.set(this.ticksPerPatch - 1);
  }

  reset(): void {
    this.set(TICKS_PER_PATCH.min);
  }

  private set(ticksPerPatch: number): void {
    this.ticksPerPatch = Math.min(Math.max(ticksPerPatch, TICKS_PER_PATCH.min), TICKS_PER_PATCH.max);
    this.busySeconds = this.quietSeconds = 0;
  }
}
