import { existsSync } from 'node:fs';
import { describe, expect, it, onTestFinished } from 'vitest';
import { databasePath } from '../location.ts';
import { BACK_ENDS, runSql } from '../testing/places.ts';
import { PREFIX, REDIS_STEPS } from './redis/scripts.ts';
import { RedisBackend } from './redis/redis-backend.ts';
import { SQLITE_STEPS, versionOf } from './sqlite/file.ts';
import { SqliteBackend } from './sqlite/sqlite-backend.ts';

const [sqlite, redis] = BACK_ENDS;
const FILE = ['old', Buffer.from('bytes')];

async function opened(backend) {
  onTestFinished(() => backend.close());
  await backend.open();
  return backend;
}

const namesIn = async (backend) => (await backend.listFiles()).map(({ name }) => name);

describe('migrating SQLite', () => {
  const newPlace = sqlite.use();
  const version = SQLITE_STEPS.length;

  async function oldData() {
    const { location } = await newPlace();
    const path = databasePath(location);
    const backend = await opened(new SqliteBackend(path, 1000));
    backend.putFiles([FILE]);
    backend.close();
    return { path, data: location.data, backup: `${path}.v${version}-backup` };
  }

  it('backs up first, and only when there is something to migrate', async () => {
    const { path, backup } = await oldData();
    (await opened(new SqliteBackend(path, 1000))).close();
    expect(existsSync(backup)).toBe(false);

    const newer = await opened(new SqliteBackend(path, 1000, [...SQLITE_STEPS, "UPDATE files SET name = 'new'"]));
    expect(await namesIn(newer)).toEqual(['new']);
    expect([versionOf(path), versionOf(backup)]).toEqual([version + 1, version]);
    expect(await namesIn(await opened(new SqliteBackend(backup, 1000)))).toEqual(['old']);
  });

  it('leaves the data as it was if a step fails halfway', async () => {
    const { path, data } = await oldData();
    const broken = new SqliteBackend(path, 1000, [...SQLITE_STEPS, 'DELETE FROM files; DROP TABLE absent']);
    await expect(broken.open()).rejects.toThrow(/absent/);
    expect([versionOf(path), runSql(data, 'SELECT name FROM files')]).toEqual([version, [{ name: 'old' }]]);
  });
});

describe.skipIf(redis.skip)('migrating Redis', () => {
  const newPlace = redis.use();

  it('backs up first, runs once for two nodes, and stops an older node from writing', async () => {
    const { location, redis: client } = await newPlace();
    const older = await opened(new RedisBackend(location.redis, 1000));
    await older.putFiles([FILE]);

    const steps = [...REDIS_STEPS, "redis.call('HDEL', P..'files', 'old') redis.call('INCR', P..'runs')"];
    const [newer] = await Promise.all([1, 2].map(() => opened(new RedisBackend(location.redis, 1000, steps))));
    expect([await namesIn(newer), await client.get(`${PREFIX}runs`)]).toEqual([[], '1']);
    expect(await client.hget(`holdline:v${REDIS_STEPS.length}-backup:files`, 'old')).toBe('bytes');
    await expect(older.putFiles([FILE])).rejects.toThrow(/newer Holdline/);
  });
});
