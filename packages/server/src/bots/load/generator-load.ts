import { spreadOf } from './histogram.ts';
import type { Stretch } from './run.ts';

const SATURATED = 0.9;
/** Below this, nobody is waiting long enough to ask whose fault it is. */
const NOTICEABLE_MS = 25;

export interface GeneratorLoad {
  /** The mean share of the time that the busiest worker was at work. */
  busy: number;
  loopDelayP99Ms: number;
  /** Whether the latencies say more about the load test than about the server. */
  isBottleneck: boolean;
}

/** An answer that waits in a late worker's socket looks like a slow server. */
export function generatorLoadIn({ sample, moments }: Stretch): GeneratorLoad {
  const busy = moments.reduce((sum, moment) => sum + moment.generatorBusy, 0) / Math.max(moments.length, 1);
  const loopDelayP99Ms = spreadOf(sample.loopDelayMs).p99;
  const isLate = loopDelayP99Ms > Math.max(NOTICEABLE_MS, spreadOf(sample.latencyMs).p99 / 2);
  return { busy: Math.round(100 * busy) / 100, loopDelayP99Ms, isBottleneck: busy >= SATURATED || isLate };
}
