import { setTimeout as delay } from 'node:timers/promises';
import { RedisClient } from '../../redis-client.ts';
import { UserError } from '../../user-error.ts';
const START_WITHIN_MS = 5000;
const POLL_MS = 20;
/** Gives a client once Redis has answered it. */
export async function connectRedis(url) {
    const redis = new RedisClient(url);
    const giveUpMs = performance.now() + START_WITHIN_MS;
    let refusal;
    while (performance.now() < giveUpMs) {
        try {
            await redis.ping();
            return redis;
        }
        catch (error) {
            // For example, that it wants a password or is still loading its data.
            if (error.name === 'ReplyError')
                refusal = error.message;
        }
        await delay(POLL_MS);
    }
    redis.disconnect();
    // A ping that follows a wrong password is told that it gave none.
    const cause = redis.lastFailure.startsWith('WRONGPASS') ? redis.lastFailure : (refusal ?? redis.lastFailure);
    throw new UserError(`Cannot use Redis at ${redis.place} (${cause}). Start it, or check --redis.`);
}
