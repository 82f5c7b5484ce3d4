import { databasePath, leaseMsOf, type StoreLocation } from './location.ts';
import type { Backend } from './backends/backend.ts';

/** Loads only the driver that is needed. */
export async function chooseBackend(location: StoreLocation): Promise<Backend> {
  if (location.redis)
    return new (await import('./backends/redis/redis-backend.ts')).RedisBackend(location.redis, leaseMsOf(location));
  return new (await import('./backends/sqlite/sqlite-backend.ts')).SqliteBackend(
    databasePath(location),
    leaseMsOf(location),
  );
}
