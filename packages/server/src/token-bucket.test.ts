import { describe, expect, it } from 'vitest';
import { TokenBucket } from './token-bucket.ts';

function drain(bucket: TokenBucket, now: number): number {
  let taken = 0;
  while (bucket.take(now)) taken++;
  return taken;
}

describe('a token bucket', () => {
  it('gives its capacity at once, then one token each interval', () => {
    const bucket = new TokenBucket(5, 20);
    expect([100, 119, 120, 139, 180].map((now) => drain(bucket, now))).toEqual([5, 0, 1, 0, 3]);
  });

  it('saves up no more than its capacity', () => {
    const bucket = new TokenBucket(5, 20);
    drain(bucket, 0);
    expect([bucket.isFull(99), bucket.isFull(100)]).toEqual([false, true]);
    expect([10_010, 10_029, 10_030].map((now) => drain(bucket, now))).toEqual([5, 0, 1]);
  });

  it('loses no token to rounding, however often it is asked', () => {
    const everyTick = new TokenBucket(1, 10);
    const ticks = [...Array(1000).keys()];
    expect(ticks.filter((tick) => everyTick.take(tick))).toEqual(ticks.filter((tick) => tick % 10 === 0));
    expect(drain(new TokenBucket(120, 1000 / 60), 123_456.789)).toBe(120);
  });

  it('takes a token back, up to its capacity', () => {
    const bucket = new TokenBucket(2, 20);
    bucket.refund();
    expect(drain(bucket, 0)).toBe(2);
    bucket.refund();
    expect(drain(bucket, 0)).toBe(1);
  });
});
