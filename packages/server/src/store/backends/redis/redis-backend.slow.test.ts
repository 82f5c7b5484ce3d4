import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createServer } from 'node:tls';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { failOver, REDIS, startRedis, startReplica } from '../../../../../../e2e/support/redis.ts';
import { startRelay } from '../../../../../../e2e/support/relay.ts';
import { needProgram } from '../../../../../../testing/needs.ts';
import { scratchFolder } from '../../../content/testing/scratch-pack.ts';
import { connectRedis } from '../../../hosting/connect-redis.ts';
import { RedisClient } from '../../../redis-client.ts';
import { connect } from '../../testing/open-store.ts';
import { packOf, playing } from '../../testing/saves.ts';
import { firstLease } from '../backend.ts';
import { PREFIX, REDIS_STEPS } from './scripts.ts';
import { RedisBackend } from './redis-backend.ts';

const eventually = (attempt) => vi.waitUntil(() => attempt().catch(() => false), 20_000);

/** A store with one live match. */
async function setUp(url, leaseSeconds?) {
  const store = await connect({ data: '', redis: url }, leaseSeconds);
  const lease = firstLease('A');
  await store.putPack(packOf('p'));
  expect(await store.save([playing(lease)])).toEqual(['saved']);
  return { store, lease };
}

describe.skipIf(!REDIS)('the store on Redis', () => {
  it('gives a lease a new period if nobody could reach Redis to renew it', async () => {
    await using redis = await startRedis();
    const { store, lease } = await setUp(redis.url);
    const minutesAgo = (minutes) => Date.now() - minutes * 60_000;
    await store.save([playing(firstLease('B'))]);
    await store.renew([]);
    // The outage began five minutes ago. By then the holder of B was silent already.
    await redis.call('SET', `${PREFIX}reached`, minutesAgo(5), 'XX');
    await redis.call('ZADD', `${PREFIX}leases`, minutesAgo(4.5), 'A', minutesAgo(6), 'B');
    expect([(await store.take('B')).outcome, (await store.take('A')).outcome]).toEqual(['taken', 'held']);
    expect(await store.renew([lease])).toEqual(['held']);
  });

  it('takes a match over, and migrates, for a user with no dangerous commands', async () => {
    await using redis = await startRedis();
    await redis.call('ACL', 'SETUSER', 'game', 'on', '>pw', '~*', '&*', '+@all', '-@dangerous');
    const url = redis.url.replace('//', '//game:pw@');
    const { store } = await setUp(url, 0.001);
    await vi.waitUntil(async () => (await store.take('A')).outcome === 'taken', 20_000);

    const newer = new RedisBackend(url, 1000, [...REDIS_STEPS, '']);
    onTestFinished(() => newer.close());
    await newer.open();
    expect(await redis.call('EXISTS', `holdline:v${REDIS_STEPS.length}-backup:match:A`)).toBe(1);
    expect(await redis.call('ACL', 'LOG')).toEqual([]);
  });

  it('leaves a connection that has gone silent, and then asks for whole saves', async () => {
    await using redis = await startRedis();
    await using relay = await startRelay(redis.port);
    const { store, lease } = await setUp(`redis://127.0.0.1:${relay.port}`);
    relay.silence();
    relay.mend({ newOnly: true });
    expect(await eventually(() => store.renew([lease]))).toEqual(['missing']);
    expect(await store.renew([lease])).toEqual(['held']);
  });

  it('finds the new primary after a failover', async () => {
    await using primary = await startRedis();
    await using replica = await startReplica(primary);
    await using relay = await startRelay(primary.port);
    const { store, lease } = await setUp(`redis://127.0.0.1:${relay.port}`);
    await failOver(primary, replica);
    relay.pointAt(replica.port);
    expect(await eventually(() => store.save([playing(lease)]))).toEqual(['saved']);
  });

  it('names a missing or wrong password at start, and does not show it', async () => {
    await using redis = await startRedis('--requirepass', 'right');
    const attempts = [redis.url, redis.url.replace('//', '//:s3cret@')].map((url) => connectRedis(url).catch(String));
    const [missing, wrong] = await Promise.all(attempts);
    expect(missing).toContain('NOAUTH');
    expect(wrong).toContain('WRONGPASS');
    expect(wrong).not.toContain('s3cret');
  });
});

it.skipIf(!needProgram('openssl'))('a client names its host over TLS, and so does its subscriber', async () => {
  const [key, cert] = ['key.pem', 'cert.pem'].map((name) => join(scratchFolder(), name));
  const options = ['-newkey', 'ec', '-pkeyopt', 'ec_paramgen_curve:P-256', '-nodes', '-subj', '/CN=localhost'];
  execFileSync('openssl', ['req', '-x509', ...options, '-keyout', key, '-out', cert], { stdio: 'ignore' });
  const names = [];
  const SNICallback = (name, done) => (names.push(name), done(null));
  const server = createServer({ key: readFileSync(key), cert: readFileSync(cert), SNICallback });
  await once(server.listen(0, 'localhost'), 'listening');
  onTestFinished(() => void server.close());

  const first = new RedisClient(`rediss://localhost:${server.address().port}`);
  for (const refusal of [first, first.duplicate()].map((client) =>
    once(client, 'error').finally(() => client.disconnect()),
  ))
    expect((await refusal)[0].message).toMatch(/self.signed/);
  expect(names).toEqual(['localhost', 'localhost']);
});
