import { setTimeout as delay } from 'node:timers/promises';
import { RedisClient } from '../redis-client.ts';
import { UserError } from '../user-error.ts';

const START_WITHIN_MS = 5000;
const POLL_MS = 20;

/** Returns a client once Redis has answered it. */
export async function connectRedis(url: string): Promise<RedisClient> {
  const redis = new RedisClient(url);
  const giveUpMs = performance.now() + START_WITHIN_MS;
  let refusal: string | undefined;
  while (performance.now() < giveUpMs) {
    try {
      await redis.ping();
      return redis;
    } catch (error) {
      // For example, Redis wants a password or is still loading its data.
      if ((error as Error).name === 'ReplyError') refusal = (error as Error).message;
    }
    await delay(POLL_MS);
  }
  redis.disconnect();
  // After a wrong password, Redis answers a ping with "no password given", which would mislead.
  const cause = redis.lastFailure.startsWith('WRONGPASS') ? redis.lastFailure : (refusal ?? redis.lastFailure);
  throw new UserError(`Cannot use Redis at ${redis.place} (${cause}). Start it, or check --redis.`);
}
