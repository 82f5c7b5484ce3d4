import type { HeroRules } from '@holdline/shared/content/rules';
import { toTicks } from '@holdline/shared/rules/time';

/** How far a rescue that succeeds at `raisedTick` has come, from 0 to 1. */
export function rescueFraction({ rescueTime }: HeroRules, raisedTick: number, tick: number): number {
  return Math.min(Math.max(1 - (raisedTick - tick) / Math.max(toTicks(rescueTime), 1), 0), 1);
}
