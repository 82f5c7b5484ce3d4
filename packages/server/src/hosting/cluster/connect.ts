import { Redis } from 'ioredis';
import { UserError } from '../../user-error.ts';
import type { Log } from '../log.ts';

const RETRY_MS = 500;
const TIMEOUT_MS = 2000;
const START_WITHIN_MS = 5000;

/** A connection that never queues: while Redis is away, commands fail at once and it keeps trying to come back. */
export async function connectRedis(url: string, log: Log): Promise<Redis> {
  const redis = new Redis(url, {
    enableOfflineQueue: false,
    autoResendUnfulfilledCommands: false,
    maxRetriesPerRequest: 0,
    connectTimeout: TIMEOUT_MS,
    commandTimeout: TIMEOUT_MS,
    // A Redis whose machine vanishes closes no connection.
    socketTimeout: 2 * TIMEOUT_MS,
    keepAlive: TIMEOUT_MS,
    retryStrategy: () => RETRY_MS,
  });
  let cause = 'no answer';
  redis.on('error', (error: Error) => (cause = error.message || 'connection refused'));

  await new Promise<void>((resolve, reject) => {
    const timer = setTimeout(() => {
      redis.disconnect();
      // The URL may hold a password, so only its host is shown.
      reject(new UserError(`Cannot use Redis at ${new URL(url).host} (${cause}). Start it, or check --redis.`));
    }, START_WITHIN_MS);
    redis.once('ready', () => resolve(clearTimeout(timer)));
  });

  let isUp = true;
  redis.on('reconnecting', () => {
    if (isUp) log.error('Redis is away. Live matches play on; new ones are refused until it is back');
    isUp = false;
  });
  redis.on('ready', () => {
    if (!isUp) log.info('Redis is back');
    isUp = true;
  });
  return redis;
}
