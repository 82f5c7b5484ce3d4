import { setTimeout as delay } from 'node:timers/promises';
import { Redis } from 'ioredis';
import { failOver, startRedis, startReplica } from '../support/redis.ts';
import { startRelay } from '../support/relay.ts';
import { until } from '../support/server.ts';
import { LOSS } from './ledger.ts';
import { startNode } from './node.ts';

/** Half the default, so that more faults fit in a run. */
const LEASE_MS = 4000;

/** Each owner has a fence of its own, which every save writes. Once a match has a new one, no older may appear. */
async function watchFences(redis, ledger) {
  const highest = new Map();
  const monitor = new Redis(redis.url, { monitor: true, retryStrategy: () => 50 }).on('error', () => {});
  return monitor.on('monitor', (_, [command, key, field, value]) => {
    if (command !== 'HSET' || field !== 'fence') return;
    ledger.counts.savesWatched++;
    if (Number(value) < highest.get(key)) ledger.violation(`${key} was saved by an earlier owner`);
    else highest.set(key, Number(value));
  });
}

/** Two nodes, each with a relay of its own to a Redis that has a replica. */
export async function startCluster({ ledger, chance, args, data }) {
  let primary = await startRedis();
  let replica = await startReplica(primary);
  const monitors = await Promise.all([primary, replica].map((redis) => watchFences(redis, ledger)));
  const relays = [await startRelay(primary.port), await startRelay(primary.port)];
  const nodes = await Promise.all(
    relays.map(({ port }) => {
      const own = ['--redis', `redis://127.0.0.1:${port}`, '--lease-seconds', String(LEASE_MS / 1000)];
      return startNode(ledger, { args: [...args, ...own], data });
    }),
  );
  /** Shorter or longer than a lease. */
  const aWhile = () => delay(chance.between(200, 2 * LEASE_MS));

  /** A fault on a node with no match would show little. */
  function pickNode({ hasPlayers }) {
    const order = chance.shuffled(nodes);
    return order.find(hasPlayers) ?? order[0];
  }

  const endNode = (signal) => async (run) => {
    const node = pickNode(run);
    const staysDown = chance.pick([true, false]);
    await node.stop(signal);
    if (staysDown) await run.allResumed();
    await node.start();
  };
  const breakLink = (how) => async (run) => {
    const [relay, newOnly] = [relays[nodes.indexOf(pickNode(run))], chance.pick([true, false])];
    relay[how]();
    await aWhile();
    relay.mend({ newOnly });
  };
  const redisFault = (strike) => ({ loss: LOSS.nothing, upsetsRedis: true, strike });

  const faults = {
    'kill node': { loss: LOSS.crash, strike: endNode('SIGKILL') },
    'stop node': { loss: LOSS.nothing, strike: endNode('SIGTERM') },
    'freeze node': {
      loss: LOSS.crash,
      async strike(run) {
        const node = pickNode(run);
        node.signal('SIGSTOP');
        await aWhile();
        node.signal('SIGCONT');
      },
    },
    'silent link to Redis': { loss: LOSS.cutOff(LEASE_MS), upsetsRedis: true, strike: breakLink('silence') },
    'cut link to Redis': { loss: LOSS.cutOff(LEASE_MS), upsetsRedis: true, strike: breakLink('cut') },
    'both links silent': redisFault(async () => {
      const newOnly = chance.pick([true, false]);
      for (const relay of relays) relay.silence();
      await aWhile();
      for (const relay of relays) relay.mend({ newOnly });
    }),
    'both links silent, back one by one': {
      loss: LOSS.unsaved,
      upsetsRedis: true,
      async strike() {
        for (const relay of relays) relay.silence();
        for (const relay of chance.shuffled(relays)) {
          await aWhile();
          relay.mend({ newOnly: true });
        }
      },
    },
    'freeze Redis': redisFault(async () => {
      primary.signal('SIGSTOP');
      await aWhile();
      primary.signal('SIGCONT');
    }),
    'kill Redis': redisFault(async () => {
      await primary.stop({ kill: true });
      await aWhile();
      await primary.start();
    }),
    'Redis full': redisFault(async () => {
      await primary.call('CONFIG', 'SET', 'maxmemory', 1);
      await aWhile();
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
