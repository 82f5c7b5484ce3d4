import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { describe, expect, it } from 'vitest';
import { REDIS, startRedis } from '../support/redis.ts';
import { startServer, until } from '../support/server.ts';
import { replayOf, RejoiningPlayer, wake } from '../support/rejoining-player.ts';
import { expectAdvancing, folder, holdline, problemsOf, serve } from './helpers.ts';

describe.skipIf(!REDIS).concurrent('in a cluster, a match outlives', () => {
  async function startNode(redis, ...args) {
    return serve(folder(), '--redis', redis.url, ...args);
  }

  it('the stop of one node and the death of the next', async () => {
    await using redis = await startRedis();
    // This lease is longer than the rejoin timeout, so the match comes back only if the node hands it over.
    await using a = await startNode(redis, '--lease-seconds', '60');
    const player = await RejoiningPlayer.create(a, { public: true });
    await using b = await startNode(redis);
    await player.start();
    await player.play(1000);
    expect(await a.stop()).toBe(0);
    expect(await player.client.farewell()).toBe('restarting');
    const { tick } = player.state;
    await player.rejoin(b);
    expect(player.arrival.tick).toBeGreaterThanOrEqual(tick);

    await using c = await startNode(redis);
    await player.running();
    await player.play(1000);
    await b.stop('SIGKILL');
    // Nothing hands this match over, so it comes back only when the dead node's lease expires.
    await player.rejoin(c);
    expect([player.arrival.pause, await c.metric('holdline_rooms')]).toEqual(['countdown', 1]);
    await player.lose();
    await player.expectWholeRecord(c);
    expect((await c.json('api/records')).recent).toHaveLength(1);
  });

  it('a Redis that comes back empty', async () => {
    await using redis = await startRedis();
    await using a = await startNode(redis);
    const player = await RejoiningPlayer.create(a);
    await player.start();
    await until(async () => (await a.fetch(`api/replays/${player.code}`)).ok);
    await redis.stop({ forget: true });
    await redis.start();
    // The replay is written again from its start by the second save, which may take 12 s.
    await until(async () => (await a.fetch(`api/replays/${player.code}`)).ok, 40_000);
    expect(await a.stop()).toBe(0);

    await using b = await startServer({ args: ['--redis', redis.url] });
    await player.rejoin(b);
    await player.lose();
    await until(async () => (await b.fetch(`api/results/${player.code}`)).ok);
    const { frameAt, lastTick } = await replayOf(b, player.code);
    expect(frameAt(lastTick)).toEqual(player.state.toJSON());
  });

  it('a node that freezes and returns, and then a restart of Redis, and is saved from one place', async () => {
    await using redis = await startRedis();
    await using a = await startNode(redis, '--lease-seconds', '4');
    const player = await RejoiningPlayer.create(a, { public: true });
    await using b = await startNode(redis, '--lease-seconds', '4');
    await player.start();
    await player.play(2000);

    const staleClient = player.client;
    a.child.kill('SIGSTOP');
    await player.rejoin(b);
    await player.client.request('rename', { name: 'On B' });
    // The frozen node reads this when it continues, and must not save it.
    staleClient.request('rename', { name: 'On A' }).catch(() => null);
    a.child.kill('SIGCONT');
    expect(await staleClient.farewell()).toBe('restarting');
    expect(await a.metric('holdline_rooms')).toBe(0);

    await player.running();
    await redis.stop();
    await until(() => player.client.received('saving').length === 1);
    expect(await problemsOf(b)).toContain('not being saved');
    await player.play(4500);
    await expectAdvancing(player);

    // The lease has run out by now, and its holder is slow to come back.
    b.child.kill('SIGSTOP');
    await redis.start();
    const waking = until(async () => (await wake(a, player.code)) === 200);
    await delay(1500);
    b.child.kill('SIGCONT');
    await waking;
    await until(() => player.client.received('saving').length === 2);
    expect(player.client.received('saving')).toEqual([{ ok: false }, { ok: true }]);
    expect([await a.metric('holdline_rooms'), player.client.closeCode]).toEqual([0, null]);

    await player.lose();
    await player.expectWholeRecord(a);
    expect((await a.json('api/records')).recent).toMatchObject([{ players: [{ name: 'On B' }, {}] }]);

    const file = join(folder(), 'backup.db');
    expect((await holdline('backup', file, '--redis', redis.url)).stdout).toContain(file);
    const data = folder();
    expect((await holdline('restore', file, '--data', data)).stdout).toBe('Restored 1 match.\n');
    await using single = await serve(data);
    await player.expectWholeRecord(single);
  });
});
