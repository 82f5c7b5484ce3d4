import { clamp } from '@holdline/shared/rules/numbers';

/** Its multiples spread evenly around a circle. */
export const GOLDEN_ANGLE = 2.39996;

/** Cubic ease-out. */
export function easeOut(fraction: number): number {
  return 1 - (1 - clamp(fraction)) ** 3;
}

/** Ease-out that overshoots 1 and then returns to it. */
export function overshoot(fraction: number): number {
  const left = clamp(fraction) - 1;
  return 1 + 2.7 * left ** 3 + 1.7 * left ** 2;
}

/** Exponential decay: the fraction that remains after `elapsedMs`. */
export function decay(elapsedMs: number, timeConstantMs: number): number {
  return Math.exp(-elapsedMs / timeConstantMs);
}
