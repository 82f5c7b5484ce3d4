import { databasePath, leaseMsOf } from '../location.ts';
/** Loads only the driver that is needed. */
export async function chooseBackend(location) {
    if (location.redis)
        return new (await import('./redis.ts')).RedisBackend(location.redis, leaseMsOf(location));
    return new (await import('./sqlite.ts')).SqliteBackend(databasePath(location), leaseMsOf(location));
}
