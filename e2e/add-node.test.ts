import { describe, expect, onTestFinished, test } from 'vitest';
import { NGINX, startNginxWith } from './support/nginx.ts';
import { REDIS, startRedis } from './support/redis.ts';
import { freePort, reach, startServer, until } from './support/server.ts';

const nodeOf = (client) => new URL(client.socket.url).pathname.split('/').at(-2);

describe.skipIf(!REDIS || !NGINX)('behind the shipped nginx, which is never reloaded', () => {
  test('nodes are added and removed, and no match fails', async () => {
    await using redis = await startRedis();
    // The compose file's subnet, moved to loopback.
    const port = await freePort();
    const startNode = (name: string, lastByte: number) =>
      startServer({
        port,
        args: ['--redis', redis.url, '--trust-proxy', '1', '--node-name', name, '--host', `127.213.67.${lastByte}`],
      });
    await using first = await startNode('node1', 11);
    const nginx = await startNginxWith((text) => text.replace(/10(\.213\.67\.[^:]+):2567/g, `127$1:${port}`));
    onTestFinished(nginx.stop);
    const proxy = reach(`http://127.0.0.1:${nginx.port}/`);
    const hosts = [await proxy.create(), await proxy.create()];

    await using fourth = await startNode('node4', 14);
    await using last = await startNode('node27', 127);
    for (let count = 0; count < 4; count++) hosts.push(await proxy.create());
    expect(hosts.map(nodeOf).sort()).toEqual(['node1', 'node1', 'node27', 'node27', 'node4', 'node4']);

    const leaving = hosts.filter((host) => nodeOf(host) !== 'node1');
    const seats = await Promise.all(leaving.map((host) => host.request('seat')));
    await Promise.all([fourth.stop(), last.stop()]);
    for (const [index, host] of leaving.entries()) {
      expect(await host.farewell()).toBe('restarting');
      await until(async () => (await proxy.fetch(`api/matches/${host.code}/wake`, { method: 'POST' })).ok);
      const back = await proxy.join(host.code, { token: seats[index].token });
      expect(await back.request('seat')).toMatchObject({ token: seats[index].token });
    }
    expect(nodeOf(await proxy.create())).toBe('node1');
    expect(first.output()).not.toMatch(/"level":"(error|fatal)"/);
  });
});
