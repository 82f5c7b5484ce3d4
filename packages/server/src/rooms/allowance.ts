/** A token bucket: `perSecond` on average, and up to `burst` at once. */
export class Allowance {
  private tokens: number;
  private refilledMs = performance.now();

  constructor(
    private readonly perSecond: number,
    private readonly burst: number,
  ) {
    this.tokens = burst;
  }

  take(): boolean {
    const nowMs = performance.now();
    this.tokens = Math.min(this.tokens + ((nowMs - this.refilledMs) / 1000) * this.perSecond, this.burst);
    this.refilledMs = nowMs;
    if (this.tokens < 1) return false;
    this.tokens--;
    return true;
  }
}
