/**
 * A rate limiter: `capacity` tokens at once, then one more every `interval`.
 * The caller passes the time, in the same unit as `interval` (ticks or milliseconds), and never an earlier one.
 */
export class TokenBucket {
  /** A whole number, because sums of fractions drift and would lose a token. */
  private used = 0;
  private refilledAt = 0;

  constructor(
    private readonly capacity: number,
    private readonly interval: number,
  ) {}

  /** The number of tokens that can be taken now. */
  available(now: number): number {
    const earned = Math.floor((now - this.refilledAt) / this.interval);
    this.used = Math.max(this.used - earned, 0);
    this.refilledAt = this.used === 0 ? now : this.refilledAt + earned * this.interval;
    return this.capacity - this.used;
  }

  /** Takes one token, or returns false if there is none. */
  take(now: number): boolean {
    if (this.available(now) < 1) return false;
    this.used++;
    return true;
  }

  /** Returns one token that was taken. */
  refund(): void {
    this.used = Math.max(this.used - 1, 0);
  }

  clone(): TokenBucket {
    return Object.assign(new TokenBucket(this.capacity, this.interval), this);
  }

  /** A full bucket behaves like a new one, so its owner can discard it. */
  isFull(now: number): boolean {
    return this.available(now) === this.capacity;
  }
}
