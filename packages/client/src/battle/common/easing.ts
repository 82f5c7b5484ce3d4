export function clamp(value: number, least = 0, most = 1): number {
  return Math.min(Math.max(value, least), most);
}

/** Fast at first. */
export function easeOut(share: number): number {
  return 1 - (1 - clamp(share)) ** 3;
}

/** Passes 1 and settles back. */
export function overshoot(share: number): number {
  const left = clamp(share) - 1;
  return 1 + 2.7 * left ** 3 + 1.7 * left ** 2;
}

/** What is left of something that dies away, after `elapsedMs`. */
export function decay(elapsedMs: number, timeConstantMs: number): number {
  return Math.exp(-elapsedMs / timeConstantMs);
}
