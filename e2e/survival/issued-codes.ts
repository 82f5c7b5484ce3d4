import { describe, expect, it } from 'vitest';
import { postJson } from '../../packages/server/src/rooms/testing/raw-socket.ts';
import { needProgram } from '../../testing/needs.ts';
import { REDIS, startRedis } from '../support/redis.ts';
import { refusalOf, until } from '../support/server.ts';
import { RejoiningPlayer, wake } from '../support/rejoining-player.ts';
import { folder, run, serve } from './helpers.ts';

const create = async (server) => (await (await postJson(`${server.url}matchmake/create/match`, {})).json()).roomId;

describe.concurrent('a match code that was issued', () => {
  it('outlives a kill that follows at once, be it a new match or a rematch', async () => {
    const data = folder();
    await using first = await serve(data);
    const code = await create(first);
    await first.stop('SIGKILL');

    await using second = await serve(data);
    expect(await wake(second, code)).toBe(200);
    const player = await RejoiningPlayer.create(second, { level: 2 });
    await player.client.request('ready');
    await until(() => player.state.phase === 'lost', 40_000);
    const rematch = await player.client.request('rematch');
    await second.stop('SIGKILL');

    await using third = await serve(data);
    expect((await RejoiningPlayer.join(third, rematch.code, player.seating.token)).seating).toEqual(player.seating);
  });

  it.skipIf(!needProgram('prlimit'))('on a full disk is marked unsaved, and its result is no wrong guess', async () => {
    await using server = await serve(folder(), '--max-guesses-per-minute', '1');
    const limitFiles = (size) => run('prlimit', ['--pid', String(server.child.pid), `--fsize=${size}:`]);
    // A caller on this machine has no limits, but one behind a proxy has.
    const get = (path) => server.fetch(path, { headers: { via: 'proxy' } });
    await limitFiles(1);
    const player = await RejoiningPlayer.create(server, { level: 2 });
    expect(player.client.received('saving')).toEqual([{ ok: false }]);
    await player.client.request('ready');
    await until(() => player.state.phase === 'lost', 40_000);

    const { code, seating } = player;
    const result = await (await get(`api/results/${code}`)).json();
    expect(result).toMatchObject({ code, outcome: 'lost', ticks: player.state.tick });
    expect((await get(`api/replays/${code}`)).status).toBe(503);
    const claims = await postJson(`${server.url}api/results`, [{ code, token: seating.token }]);
    expect(await claims.json()).toEqual([{ standing: 'seated', result }]);

    await limitFiles('unlimited');
    expect((await get(`api/replays/${code}`)).status).toBe(200);
    expect(await (await get(`api/results/${code}`)).json()).toEqual(result);
  });

  it.skipIf(!REDIS)('by a cluster is in Redis, or else the match is refused', async () => {
    await using redis = await startRedis();
    await using node = await serve(folder(), '--redis', redis.url);
    expect(await redis.call('HEXISTS', `holdline:store:match:${await create(node)}`, 'body')).toBe(1);
    // Only saving fails.
    await redis.call('SET', 'holdline:store:format', 999);
    expect(await refusalOf(RejoiningPlayer.create(node))).toBe('unavailable');
    expect(await node.metric('holdline_rooms')).toBe(1);
  });
});
