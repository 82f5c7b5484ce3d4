import { setTimeout as delay } from 'node:timers/promises';
import { Redis } from 'ioredis';
import { failOver, startRedis, startReplica } from '../support/redis.ts';
import { startRelay } from '../support/relay.ts';
import { until } from '../support/server.ts';
import { LOSS } from './checker.ts';
import { startNode } from './node.ts';

/** Half the default, so that more faults fit in a run. */
const LEASE_MS = 4000;

/** Every save writes its owner's fencing token. A match's token must never decrease. */
async function watchFences(redis, checker) {
  const highest = new Map();
  const monitor = new Redis(redis.url, { monitor: true, retryStrategy: () => 50 }).on('error', () => {});
  return monitor.on('monitor', (_, [command, key, field, value]) => {
    if (command !== 'HSET' || field !== 'fence') return;
    checker.counts.savesWatched++;
    if (Number(value) < highest.get(key)) checker.violation(`${key} was saved by an earlier owner`);
    else highest.set(key, Number(value));
  });
}

/** Two nodes, each with a relay of its own to a Redis that has a replica. */
export async function startCluster({ checker, random, args, data }) {
  let primary = await startRedis();
  let replica = await startReplica(primary);
  const monitors = await Promise.all([primary, replica].map((redis) => watchFences(redis, checker)));
  const relays = [await startRelay(primary.port), await startRelay(primary.port)];
  const nodes = await Promise.all(
    relays.map(({ port }) => {
      const own = ['--redis', `redis://127.0.0.1:${port}`, '--lease-seconds', String(LEASE_MS / 1000)];
      return startNode(checker, { args: [...args, ...own], data });
    }),
  );
  /** The delay may be shorter or longer than a lease. */
  const randomDelay = () => delay(random.between(200, 2 * LEASE_MS));

  /** Prefers a node with players, because a fault on an empty node tests little. */
  function pickNode({ hasPlayers }) {
    const order = random.shuffled(nodes);
    return order.find(hasPlayers) ?? order[0];
  }

  const endNode = (signal) => async (run) => {
    const node = pickNode(run);
    const staysDown = random.pick([true, false]);
    await node.stop(signal);
    if (staysDown) await run.allResumed();
    await node.start();
  };
  const breakLink = (how) => async (run) => {
    const [relay, newOnly] = [relays[nodes.indexOf(pickNode(run))], random.pick([true, false])];
    relay[how]();
    await randomDelay();
    relay.mend({ newOnly });
  };
  const redisFault = (inject) => ({ loss: LOSS.nothing, affectsRedis: true, inject });

  const faults = {
    'kill node': { loss: LOSS.crash, inject: endNode('SIGKILL') },
    'stop node': { loss: LOSS.nothing, inject: endNode('SIGTERM') },
    'freeze node': {
      loss: LOSS.crash,
      async inject(run) {
        const node = pickNode(run);
        node.signal('SIGSTOP');
        await randomDelay();
        node.signal('SIGCONT');
      },
    },
    'silent link to Redis': { loss: LOSS.cutOff(LEASE_MS), affectsRedis: true, inject: breakLink('silence') },
    'cut link to Redis': { loss: LOSS.cutOff(LEASE_MS), affectsRedis: true, inject: breakLink('cut') },
    'both links silent': redisFault(async () => {
      const newOnly = random.pick([true, false]);
      for (const relay of relays) relay.silence();
      await randomDelay();
      for (const relay of relays) relay.mend({ newOnly });
    }),
    'both links silent, back one by one': {
      loss: LOSS.unsaved,
      affectsRedis: true,
      async inject() {
        for (const relay of relays) relay.silence();
        for (const relay of random.shuffled(relays)) {
          await randomDelay();
          relay.mend({ newOnly: true });
        }
      },
    },
    'freeze Redis': redisFault(async () => {
      primary.signal('SIGSTOP');
      await randomDelay();
      primary.signal('SIGCONT');
    }),
    'kill Redis': redisFault(async () => {
      await primary.stop({ kill: true });
      await randomDelay();
      await primary.start();
    }),
    'Redis full': redisFault(async () => {
      await primary.call('CONFIG', 'SET', 'maxmemory', 1);
      await randomDelay();
      await primary.call('CONFIG', 'SET', 'maxmemory', 0);
    }),
    failover: redisFault(async () => {
      await until(async () => (await primary.call('INFO', 'replication')).includes('state=online'));
      await failOver(primary, replica);
      [primary, replica] = [replica, primary];
      for (const relay of relays) relay.pointAt(primary.port);
    }),
  };

  async function close() {
    for (const monitor of monitors) monitor.disconnect();
    for (const part of [...relays, primary, replica]) await part[Symbol.asyncDispose]();
  }
  return { nodes, servers: () => nodes.map((node) => node.process), faults, close };
}
