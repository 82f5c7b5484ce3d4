import type { HeroRules } from '@holdline/shared/content/rules';
import { clamp } from '@holdline/shared/rules/numbers';
import { toTicks } from '@holdline/shared/rules/time';

/** How far a rescue that succeeds at `raisedTick` has come, from 0 to 1. */
export function rescueFraction({ rescueTime }: HeroRules, raisedTick: number, tick: number): number {
  return clamp(1 - (raisedTick - tick) / Math.max(toTicks(rescueTime), 1));
}
