import { MINUTE_MS } from '../durations.ts';
import { TokenBucket } from '../token-bucket.ts';

/**
 * Gives each address a bucket of `limit` tokens, which lasts for one period from its first use. Expired buckets are
 * removed, so only the addresses of the last period take memory.
 */
export class Quota {
  /** Oldest first. */
  private readonly buckets = new Map<string, { bucket: TokenBucket; expiresMs: number }>();

  constructor(
    private readonly limit: number,
    private readonly periodMs = MINUTE_MS,
  ) {}

  get size(): number {
    return this.buckets.size;
  }

  /** Returns false if the address has no token left. */
  take(address: string): boolean {
    const nowMs = performance.now();
    let bucket = this.find(address, nowMs);
    if (!bucket) {
      bucket = new TokenBucket(this.limit, this.periodMs);
      this.buckets.set(address, { bucket, expiresMs: nowMs + this.periodMs });
    }
    return bucket.take(nowMs);
  }

  refund(address: string): void {
    this.buckets.get(address)?.bucket.refund();
  }

  isSpent(address: string): boolean {
    const nowMs = performance.now();
    return this.find(address, nowMs)?.available(nowMs) === 0;
  }

  private find(address: string, nowMs: number): TokenBucket | undefined {
    for (const [oldest, { expiresMs }] of this.buckets) {
      if (expiresMs > nowMs) break;
      this.buckets.delete(oldest);
    }
    return this.buckets.get(address)?.bucket;
  }
}
