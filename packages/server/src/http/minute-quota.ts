import { TokenBucket } from '../token-bucket.ts';

const MINUTE_MS = 60_000;

/**
 * Gives each address a bucket of `limit` tokens, which lasts for one minute from its first use. Expired buckets are
 * removed, so only the addresses of the last minute take memory.
 */
export class MinuteQuota {
  /** Oldest first. */
  private readonly buckets = new Map<string, { bucket: TokenBucket; expiresMs: number }>();

  constructor(private readonly limit: number) {}

  get size(): number {
    return this.buckets.size;
  }

  /** Returns false if the address has no token left. */
  take(address: string): boolean {
    const nowMs = performance.now();
    let bucket = this.find(address, nowMs);
    if (!bucket) {
      bucket = new TokenBucket(this.limit, MINUTE_MS);
      this.buckets.set(address, { bucket, expiresMs: nowMs + MINUTE_MS });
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
