import { MINUTE_MS } from '../durations.ts';

/** Such as "59 minutes", "3 hours" or "7 days". A unit is used from two of it, so that rounding loses little. */
export function timeSpan(ms: number): string {
  const minutes = Math.max(1, Math.round(ms / MINUTE_MS));
  if (minutes < 120) return minutes === 1 ? '1 minute' : `${minutes} minutes`;
  const hours = Math.round(minutes / 60);
  return hours < 48 ? `${hours} hours` : `${Math.round(hours / 24)} days`;
}
