import type { Reason } from '@holdline/shared/protocol/answers';
import type { Rate } from '@holdline/shared/protocol/requests';
import { toTicks } from '@holdline/shared/rules/time';
import { TokenBucket } from '../../token-bucket.ts';
import type { Connection, MatchContext } from '../context.ts';

/** Counts one use of the rate, unless it is spent. */
export function rateRefusal({ clockTicks }: MatchContext, { rateLimits }: Connection, rate?: Rate): Reason | null {
  if (!rate) return null;
  const bucket = rateLimits.get(rate) ?? new TokenBucket(rate.burst, toTicks(rate.seconds));
  rateLimits.set(rate, bucket);
  return bucket.take(clockTicks) ? null : 'rate_limited';
}
