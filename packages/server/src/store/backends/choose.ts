import { databasePath, leaseMsOf, type StoreLocation } from '../location.ts';
import type { Backend } from './backend.ts';

/** Loads only the driver that is needed. */
export async function chooseBackend(location: StoreLocation): Promise<Backend> {
  if (location.redis) return new (await import('./redis.ts')).RedisBackend(location.redis, leaseMsOf(location));
  return new (await import('./sqlite.ts')).SqliteBackend(databasePath(location), leaseMsOf(location));
}
