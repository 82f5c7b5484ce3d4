export const TICKS_PER_SECOND = 20;
export const TICK_MS: number = 1000 / TICKS_PER_SECOND;

/** A bot plays two turns a second. */
export const TICKS_PER_TURN = 10;

/** Keeps a true half, such as 0.175 s × 20, from rounding down because of binary fractions. */
export const ROUNDING_SLACK = 1e-9;

/** The nearest whole number of ticks, halves up. */
export function toTicks(seconds: number): number {
  return Math.round(seconds * TICKS_PER_SECOND + ROUNDING_SLACK);
}

/** For something that repeats, which can't do so more than once a tick. */
export function toIntervalTicks(seconds: number): number {
  return Math.max(toTicks(seconds), 1);
}

export function toSeconds(ticks: number): number {
  return ticks / TICKS_PER_SECOND;
}
