import { setTimeout as delay } from 'node:timers/promises';
import { Redis } from 'ioredis';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { expectPlaying, placing, startDuo } from '../packages/server/src/rooms/testing/play.ts';
import { postJson } from '../packages/server/src/rooms/testing/raw-socket.ts';
import { button, CHROMIUM, createLobby, LAN_HOST, NETWORK_ERRORS, readyUp, useBrowser } from './support/browser.ts';
import { NGINX, startNginx } from './support/nginx.ts';
import { REDIS, startRedis } from './support/redis.ts';
import { freePort, reach, refusalOf, startServer, until } from './support/server.ts';

/** This is longer than a node may be silent before the others treat it as dead. */
const OUTAGE_SECONDS = Number(process.env.OUTAGE_SECONDS ?? 6);
/** A practice match never ends by itself, even on a slow machine. */
const OPTIONS = { public: true, mode: 'practice' };

const nodeOf = (client) => new URL(client.socket.url).pathname.split('/').at(-2);
const codesAt = async (server) => (await server.json('api/matches')).map(({ code }) => code).sort();
const expectListed = (server, clients) =>
  expect.poll(() => codesAt(server), { timeout: 30_000 }).toEqual(clients.map(({ code }) => code).sort());

describe.skipIf(!REDIS || !NGINX)('two nodes behind the shipped nginx, at a sub-path', () => {
  let redis, nginx, nodes, proxy;

  beforeAll(async () => {
    redis = await startRedis();
    const args = [
      '--redis',
      redis.url,
      '--trust-proxy',
      '1',
      '--admin-password',
      'admin',
      '--max-guesses-per-minute',
      '5',
    ];
    const env = {
      HOLDLINE_OPERATOR_KEY: 'k3y',
      HOLDLINE_MAX_CREATIONS_PER_MINUTE: '1000',
      HOLDLINE_EMPTY_SECONDS: '3600',
    };
    nodes = await Promise.all(
      ['node1', 'node2'].map((name) => startServer({ args: [...args, '--node-name', name], env })),
    );
    nginx = await startNginx(nodes.map(({ port }) => port));
    proxy = reach(`http://127.0.0.1:${nginx.port}/holdline/`);
  });

  afterAll(async () => {
    await Promise.all([nginx?.stop(), ...(nodes ?? []).map((node) => node.stop())]);
    await redis?.[Symbol.asyncDispose]();
  });

  const roomCounts = () => Promise.all(nodes.map((node) => node.metric('holdline_rooms')));

  /** A running match on each node, in the nodes' order. */
  async function playOnBoth() {
    const hosts = {};
    for (let tries = 0; tries < 8 && !(hosts.node1 && hosts.node2); tries++) {
      const { host, guest } = await startDuo(proxy, OPTIONS);
      if (hosts[nodeOf(host)]) await Promise.all([host.leave(), guest.leave()]);
      hosts[nodeOf(host)] ??= host;
    }
    return [hosts.node1, hosts.node2];
  }

  test('new matches go to the least loaded node, and any node lists and joins any of them', async () => {
    const hosts = [];
    for (let count = 0; count < 4; count++) {
      hosts.push((await startDuo(proxy, OPTIONS)).host);
      const [first, second] = await roomCounts();
      expect(Math.abs(first - second)).toBeLessThan(2);
    }
    expect(hosts.map(nodeOf).sort()).toEqual(['node1', 'node1', 'node2', 'node2']);
    for (const node of nodes) await expectListed(node, hosts);
    // nginx takes the nodes in turn.
    for (let count = 0; count < 2; count++) await proxy.join(hosts[0].code.toLowerCase().replace(/.../, '$& '));
    for (let count = 0; count < 2; count++) expect(await refusalOf(proxy.join(hosts[0].code))).toBe('full');
    expect((await proxy.fetch('metrics')).status).toBe(404);

    // A load test goes to one node, and from there around the proxy to each match's own.
    for (const host of hosts) {
      const { socket } = await nodes[0].join(host.code, { role: 'spectator' }, { 'x-holdline-key': 'k3y' });
      expect(new URL(socket.url).host).toBe(`127.0.0.1:${nodes[nodeOf(host) === 'node1' ? 0 : 1].port}`);
    }
  });

  describe.skipIf(!CHROMIUM)('in a browser, over TLS', () => {
    const open = useBrowser();
    const address = (path = '') => `https://${LAN_HOST}:${nginx.tlsPort}/holdline${path}`;

    test('a match plays under the content security policy, and the admin reaches it', async () => {
      const options = { ignoreHTTPSErrors: true, httpCredentials: { username: 'me', password: 'admin' } };
      const page = await open(address(), { ...options, stored: { name: 'Ada' } });
      const code = await createLobby(page);
      const watcher = await proxy.join(code, { role: 'spectator' });
      await readyUp(page);
      await page.waitForFunction(() => document.querySelector('canvas[data-battlefield]')?.observe?.().frames > 0);
      await page.goto(address('/admin'));

      await page.getByLabel('Announcement').fill('Back in five');
      await button(page, 'Announce').click();
      await page.getByText('The announcement was sent').waitFor();
      await until(() => watcher.received('announcement')[0]?.text === 'Back in five');
      await button(page, `Close ${code.slice(0, 3)}-${code.slice(3)}`).click();
      await button(page, 'Close the match').click();
      await page.getByText('The match was closed.').waitFor();
      expect(await watcher.farewell()).toBe('closed_by_admin');
      expect(page.url()).toBe(address('/admin?done=closed'));
    });

    test('a page with an old protocol reloads once, and then says so', async () => {
      const { code } = await proxy.create();
      const page = await open(undefined, { ignoreHTTPSErrors: true, allow: NETWORK_ERRORS, stored: { name: 'Ada' } });
      let loads = 0;
      page.on('load', () => loads++);
      await page.route('**/matchmake/**', (route) =>
        route.continue({ postData: { ...route.request().postDataJSON(), protocol: 0 } }),
      );
      await page.goto(address(`/#/join/${code}`));
      await until(() => loads === 2);
      await page.getByText('The game was updated.').waitFor();
      expect(loads).toBe(2);
    });
  });

  test('a stalled node does not make a second match from one request', async () => {
    if (new Set(await roomCounts()).size === 1) await proxy.create();
    const before = await roomCounts();
    const chosen = before.indexOf(Math.min(...before));
    const [stalled, other] = [nodes[chosen], nodes[1 - chosen]];
    stalled.child.kill('SIGSTOP');
    const answer = await postJson(`${other.url}matchmake/create/match`, {}).finally(() =>
      stalled.child.kill('SIGCONT'),
    );

    const { roomId } = await answer.json();
    expect(nodeOf(await proxy.join(roomId))).toBe(`node${2 - chosen}`);
    // By the time that it has asked Redis for the match, the stalled node has read the queued create request.
    expect((await stalled.fetch(`api/matches/${roomId}/wake`, { method: 'POST' })).status).toBe(200);
    expect(await roomCounts()).toEqual(before.map((count, index) => (index === chosen ? count : count + 1)));
  });

  test('while Redis is away live matches play on and new ones are refused, and then all recovers', async () => {
    const hosts = await playOnBoth();
    await redis.stop();
    const awayUntil = delay(OUTAGE_SECONDS * 1000);

    for (const [index, node] of nodes.entries()) {
      await until(async () => (await node.json('readyz')).problems.includes('Redis does not answer.'));
      expect((await node.fetch('healthz')).status).toBe(200);
      expect(await refusalOf(node.create())).toBe('unavailable');
      expect(await codesAt(node)).toEqual([hosts[index].code]);
      expect((await hosts[index].request('startAction', await placing(proxy, hosts[index], 1))).ok).toBe(true);
    }
    // nginx alternates, so every other try reaches the match's own node, which needs no Redis.
    const tries = [];
    for (let count = 0; count < 8; count++)
      tries.push(await refusalOf(proxy.join(hosts[0].code, { role: 'spectator' })));
    expect(new Set(tries)).toEqual(new Set([null, 'unavailable']));
    await awayUntil;
    for (const host of hosts) await expectPlaying(host);

    // The worst case: Redis restarts with no data.
    await redis.stop({ forget: true });
    await redis.start();
    for (const node of nodes) {
      await until(async () => (await node.fetch('readyz')).ok);
      await expectListed(node, hosts);
    }
    for (const host of hosts) await expectPlaying(await proxy.join(host.code));
    await startDuo(proxy);
    for (const node of nodes) expect(node.output()).not.toMatch(/nobody waiting|fatal|^[^{\n]/m);
  }, 300_000);

  test("when a node is killed its listings clear, and the other's matches go on", async () => {
    const [survivor, lost] = await playOnBoth();
    await expectListed(proxy, [survivor, lost]);
    await nodes[1].stop('SIGKILL');

    await expectListed(proxy, [survivor]);
    await expectPlaying(survivor);
    expect(nodeOf((await startDuo(proxy)).host)).toBe('node1');
    const records = new Redis(redis.url);
    onTestFinished(() => records.disconnect());
    await until(async () => !(await records.hexists('roomcaches', lost.code)));
  });

  test('traffic through the proxy is limited by its real address, loopback though that is, key or no key', async () => {
    const reasons = new Set();
    for (let guess = 0; guess < 12; guess++) {
      const headers = { 'x-forwarded-for': `203.0.113.${guess}`, 'x-holdline-key': 'k3y' };
      reasons.add(await refusalOf(proxy.join('CCCCCC', {}, headers)));
    }
    expect([...reasons]).toEqual(['unknown_code', 'rate_limited']);
    expect(await refusalOf(nodes[0].join('CCCCCC'))).toBe('unknown_code');
  });
});

describe.skipIf(!REDIS)('with no proxy', () => {
  test("players are sent to a node's public address, or else to its port", async () => {
    await using redis = await startRedis();
    const port = await freePort();
    await using plain = await startServer({ args: ['--redis', redis.url] });
    await using named = await startServer({
      port,
      args: ['--redis', redis.url, '--public-address', `http://localhost:${port}/`],
    });
    const hosts = [];
    for (let count = 0; count < 2; count++) hosts.push((await startDuo(plain, {}, named)).guest);
    expect(hosts.map(({ socket }) => new URL(socket.url).host).sort()).toEqual([
      `127.0.0.1:${plain.port}`,
      `localhost:${port}`,
    ]);
  });
});
