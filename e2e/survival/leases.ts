import { describe, expect, it } from 'vitest';
import { failOver, REDIS, startRedis, startReplica } from '../support/redis.ts';
import { startRelay } from '../support/relay.ts';
import { until } from '../support/server.ts';
import { RejoiningPlayer, wake } from '../support/rejoining-player.ts';
import { expectAdvancing, folder, logged, serve } from './helpers.ts';

const LEASE_SECONDS = 5;
const place = (spot) => ({ action: 'Action.Place', class: 'guard', spot });
const isReady = async (node) => (await node.fetch('readyz')).ok;

/** A running match on the node `a`. Each node reaches Redis through a relay of its own. */
async function onTwoNodes(play) {
  await using redis = await startRedis();
  await using relayA = await startRelay(redis.port);
  await using relayB = await startRelay(redis.port);
  const startNode = ({ port }) =>
    serve(folder(), '--redis', `redis://127.0.0.1:${port}`, '--lease-seconds', String(LEASE_SECONDS));
  await using a = await startNode(relayA);
  const player = await RejoiningPlayer.create(a);
  await using b = await startNode(relayB);
  await player.start();
  // The match is in Redis as it is now, and `a` has sent a heartbeat since `b` started, so it knows of `b`.
  const heardAt = async () => (await redis.call('HVALS', 'holdline:nodes')).map(JSON.parse);
  const joinedMs = Date.now();
  await until(async () => (await heardAt()).every(({ heardMs }) => heardMs > joinedMs));
  await until(async () => (await b.fetch(`api/replays/${player.code}`)).ok);
  await play({ redis, relays: [relayA, relayB], a, b, player });
}

describe.skipIf(!REDIS).concurrent('of two nodes', () => {
  it('the one that is left answers a wake with 200 only when a join will work', () =>
    onTwoNodes(async ({ a, b, player }) => {
      await a.stop('SIGKILL');
      await until(async () => (await wake(b, player.code)) === 200);
      expect((await RejoiningPlayer.join(b, player.code, player.seating.token)).seating.seat).toBe(0);
    }));

  it('one that was frozen confirms nothing in a match that has moved, and plays on in one that has not', () =>
    onTwoNodes(async ({ redis, a, b, player }) => {
      // The first goes to `b`, which has fewer matches.
      const others = [
        await RejoiningPlayer.create(a),
        await RejoiningPlayer.create(a),
        await RejoiningPlayer.create(a),
      ];
      const staying = others.find(({ client }) => client.socket.url.includes(`:${a.port}/`));
      const stale = player.client;
      a.child.kill('SIGSTOP');
      await player.rejoin(b);
      const leaseEnd = () => redis.call('ZSCORE', 'holdline:store:leases', staying.code);
      await until(async () => Number(await leaseEnd()) < Date.now());
      const answers = [10, 11, 12].map((spot) => stale.request('startAction', place(spot)));
      const renaming = staying.client.request('rename', { name: 'Still here' });
      a.child.kill('SIGCONT');

      for (const answer of await Promise.allSettled(answers)) expect(answer.value?.ok).not.toBe(true);
      expect(await stale.farewell()).toBe('restarting');
      expect(await renaming).toEqual({ ok: true });
    }));

  it.each(['cut', 'silence'])('one whose link to Redis meets a %s sends its players to the other', (fault) =>
    onTwoNodes(async ({ relays, a, b, player }) => {
      const stale = player.client;
      relays[0][fault]();
      await player.rejoin(b);
      const late = await stale.request('rename', { name: 'On A' }).catch(() => null);
      expect(late?.ok).not.toBe(true);
      expect(await stale.farewell()).toBe('restarting');
      expect(await a.metric('holdline_rooms')).toBe(0);

      relays[0].mend();
      await until(() => isReady(a));
      await player.lose();
      await player.expectWholeRecord(a);
    }),
  );

  it('both play on through a Redis that goes silent, and recover on new connections', () =>
    onTwoNodes(async ({ relays, a, b, player }) => {
      for (const relay of relays) relay.silence();
      await until(() => player.client.received('saving').length === 1);
      await until(async () => (await a.metric('holdline_redis_up')) === 0);
      await player.play(LEASE_SECONDS * 1000);
      await expectAdvancing(player);

      for (const relay of relays) relay.mend({ newOnly: true });
      // `b` would take the match at once if it could, and a wake needs every connection of both nodes.
      await until(async () => (await wake(b, player.code)) === 200);
      await until(() => player.client.received('saving').length === 2);
      expect([await b.metric('holdline_rooms'), player.client.closeCode]).toEqual([0, null]);
      expect([logged(a, 'Redis is away').length, logged(a, 'Redis is back').length]).toEqual([1, 1]);
      await player.lose();
      await player.expectWholeRecord(b);
    }));

  it('both follow a failover that leaves them connected to a replica', () =>
    onTwoNodes(async ({ redis, relays, a, b, player }) => {
      await using replica = await startReplica(redis);
      for (const relay of relays) relay.pointAt(replica.port);
      await failOver(redis, replica);
      await player.lose();
      await until(async () => (await replica.call('HGET', `holdline:store:match:${player.code}`, 'final')) === 'true');
      await until(async () => (await isReady(a)) && isReady(b));
      await player.expectWholeRecord(b);
    }));
});
