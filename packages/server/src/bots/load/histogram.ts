/** Each bucket is this much wider than the last, which bounds a percentile's error. */
const GROWTH = 1.02;
const SMALLEST_MS = 0.01;

/** Counts by bucket. It is plain data, so that workers can send theirs to be added up. */
export type Histogram = Record<number, number>;

export interface Spread {
  count: number;
  p50: number;
  p99: number;
  max: number;
}

export function record(histogram: Histogram, ms: number): void {
  const bucket = Math.round(Math.log(Math.max(ms / SMALLEST_MS, 1)) / Math.log(GROWTH));
  histogram[bucket] = (histogram[bucket] ?? 0) + 1;
}

/** All zeros when nothing was recorded. */
export function spreadOf(histogram: Histogram): Spread {
  // Integer keys come in ascending order.
  const buckets = Object.entries(histogram);
  const count = buckets.reduce((sum, [, inBucket]) => sum + inBucket, 0);
  const percentile = (share: number): number => {
    let seen = 0;
    const found = buckets.find(([, inBucket]) => (seen += inBucket) >= share * count);
    return found ? Number((SMALLEST_MS * GROWTH ** Number(found[0])).toPrecision(3)) : 0;
  };
  return { count, p50: percentile(0.5), p99: percentile(0.99), max: percentile(1) };
}
