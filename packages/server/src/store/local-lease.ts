/** This node's view of a lease. It counts from before each request to the store, so it expires before the store's. */
export class LocalLease {
  isLost = false;
  private untilMs: number;
  private waiting: ((isHeld: boolean) => void)[] = [];

  constructor(
    private readonly leaseMs: number,
    askedAtMs: number,
  ) {
    this.untilMs = askedAtMs + leaseMs;
  }

  get isCurrent(): boolean {
    return !this.isLost && performance.now() < this.untilMs;
  }

  async check(): Promise<boolean> {
    if (this.isLost || this.isCurrent) return !this.isLost;
    return new Promise((resolve) => this.waiting.push(resolve));
  }

  extendFrom(askedAtMs: number): void {
    this.untilMs = Math.max(this.untilMs, askedAtMs + this.leaseMs);
    if (this.isCurrent) this.answerWaiting();
  }

  lose(): void {
    this.isLost = true;
    this.answerWaiting();
  }

  private answerWaiting(): void {
    for (const resolve of this.waiting.splice(0)) resolve(!this.isLost);
  }
}
