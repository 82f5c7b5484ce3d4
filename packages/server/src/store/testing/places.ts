import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Redis } from 'ioredis';
import Database from 'libsql';
import { afterAll, beforeAll, onTestFinished, vi } from 'vitest';
import { REDIS, startRedis } from '../../../../../e2e/support/redis.ts';
import { scratchFolder } from '../../content/testing/scratch-pack.ts';
import { PREFIX } from '../backends/redis/scripts.ts';

/** Runs SQL on a data folder from outside the server, as a fault of the disk would. */
export function runSql(data: string, sql: string, ...values) {
  const db = new Database(join(data, 'holdline.db'), { timeout: 5000 });
  try {
    const statement = db.prepare(sql);
    return statement.reader ? statement.all(values) : statement.run(values);
  } finally {
    db.close();
  }
}

const GARBAGE = Buffer.from('not what was written');

function useSqlite() {
  return async () => {
    const data = scratchFolder();
    const statements = {
      body: 'UPDATE matches SET body = ? WHERE code = ?',
      summary: 'UPDATE matches SET summary = CAST(? AS TEXT) WHERE code = ?',
      chunk: 'UPDATE chunks SET bytes = ? WHERE code = ?',
    };
    return {
      location: { data },
      corrupt: async (code, part) => runSql(data, statements[part], GARBAGE, code),
      /** Makes every lease this much older. */
      async ageLeases(ms) {
        const nowMs = performance.now() + ms;
        const clock = vi.spyOn(performance, 'now').mockReturnValue(nowMs);
        onTestFinished(() => clock.mockRestore());
      },
      setVersion: async (version) => runSql(data, `PRAGMA user_version = ${version}`),
      dump: async () => readFileSync(join(data, 'holdline.db')).toString('base64'),
    };
  };
}

function useRedis() {
  let server;
  beforeAll(async () => void (server = await startRedis()));
  afterAll(() => server?.[Symbol.asyncDispose]());
  return async () => {
    const redis = new Redis(server.url);
    onTestFinished(() => redis.disconnect());
    await redis.flushall();
    return {
      location: { data: scratchFolder(), redis: server.url },
      redis,
      corrupt: (code, part) =>
        part === 'chunk'
          ? redis.hset(`${PREFIX}chunks:${code}`, '0', GARBAGE)
          : redis.hset(`${PREFIX}match:${code}`, part, GARBAGE),
      async ageLeases(ms) {
        for (const code of await redis.zrange(`${PREFIX}leases`, 0, -1))
          await redis.zincrby(`${PREFIX}leases`, -ms, code);
      },
      setVersion: (version) => redis.set(`${PREFIX}format`, version),
      dump: async () => Promise.all((await redis.keys('*')).sort().map((key) => redis.dumpBuffer(key))),
    };
  };
}

/** Call `use` in a `describe`. What it returns gives each test an empty place. */
export const BACK_ENDS = [
  { name: 'SQLite', skip: false, use: useSqlite },
  { name: 'Redis', skip: !REDIS, use: useRedis },
];
