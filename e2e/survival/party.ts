import { describe, expect, it } from 'vitest';
import { REDIS, startRedis } from '../support/redis.ts';
import { until } from '../support/server.ts';
import { RejoiningPlayer, wake } from '../support/rejoining-player.ts';
import { folder, seatsOf, serve } from './helpers.ts';

const resultFor = (server, code, token = '') => server.json(`api/results/${code}?token=${token}`);
const portOf = ({ client }) => Number(new URL(client.socket.url).port);

/** Two players and a bot on the result screen of a private match. */
async function loseTogether(first, second = first) {
  const ada = await RejoiningPlayer.create(first, { level: 2 });
  const bo = await RejoiningPlayer.join(second, ada.code);
  await bo.client.request('ready');
  await ada.client.request('ready');
  await until(() => ada.state.phase === 'lost' && bo.state.phase === 'lost', 40_000);
  await until(async () => (await resultFor(second, ada.code)).outcome);
  return [ada, bo];
}

/** Returns `play` a party that has lost on one of two nodes. `home` is the node that ran its match. */
async function onTwoNodes(play) {
  await using redis = await startRedis();
  await using a = await serve(folder(), '--redis', redis.url);
  await using b = await serve(folder(), '--redis', redis.url);
  const [ada, bo] = await loseTogether(a, b);
  const [home, other] = portOf(ada) === a.port ? [a, b] : [b, a];
  await play({ ada, bo, home, other });
}

/** Tries, as a page does, until the other node has taken over from the dead one. */
function findAgain(server, code, { token }) {
  const attempt = async () => (await wake(server, code, token)) === 200 && RejoiningPlayer.join(server, code, token);
  return until(() => attempt().catch(() => false), 40_000);
}

async function expectTogether(server, old, next, members) {
  const { code } = next;
  for (const { seating } of members) expect((await resultFor(server, old, seating.token)).rematch).toBe(code);
  for (const token of ['', 'guess']) expect(await resultFor(server, old, token)).not.toHaveProperty('rematch');
  for (const { seating } of members)
    expect((await RejoiningPlayer.join(server, code, seating.token)).seating).toEqual(seating);
  const watcher = await server.join(code, { role: 'spectator' });
  expect(seatsOf(watcher.state).map(({ bot }) => bot)).toEqual([false, true, false]);
  await watcher.leave();
}

describe.concurrent('a party outlasts', () => {
  it.each(['SIGTERM', 'SIGKILL'] as const)(
    'a %s on the result screen, and another after the rematch',
    async (signal) => {
      const data = folder();
      await using first = await serve(data);
      const [ada, bo] = await loseTogether(first);
      const result = await resultFor(first, ada.code);
      await first.stop(signal);

      await using second = await serve(data);
      expect(await wake(second, ada.code, 'guess')).toBe(410);
      expect(await wake(second, ada.code, ada.seating.token)).toBe(200);
      const back = await RejoiningPlayer.join(second, ada.code, ada.seating.token);
      expect([back.state.phase, back.state.kills]).toEqual(['lost', result.kills]);
      const next = await back.client.request('rematch');
      await second.stop(signal);

      await using third = await serve(data);
      await expectTogether(third, ada.code, next, [ada, bo]);
      expect(await resultFor(third, ada.code)).toEqual(result);
      expect((await third.json('api/records')).recent).toHaveLength(1);
    },
  );

  it.skipIf(!REDIS)('the death of its node after a rematch, which a member reaches by the other node', () =>
    onTwoNodes(async ({ ada, bo, home, other }) => {
      await bo.client.request('chat', { text: 'again?' });
      await bo.client.leave();
      const next = await ada.client.request('rematch');

      expect((await resultFor(other, bo.code, bo.seating.token)).rematch).toBe(next.code);
      const moved = await RejoiningPlayer.join(other, next.code, bo.seating.token);
      expect([portOf(moved), moved.seating]).toEqual([home.port, bo.seating]);
      expect((await moved.client.request('chatLog')).lines).toMatchObject([{ text: 'again?' }]);
      await home.stop('SIGKILL');
      expect(portOf(await findAgain(other, next.code, ada.seating))).toBe(other.port);
      await expectTogether(other, ada.code, next, [ada, bo]);
    }),
  );

  it.skipIf(!REDIS)('the death of its node on the result screen, and has its rematch on the other', () =>
    onTwoNodes(async ({ ada, bo, home, other }) => {
      await home.stop('SIGKILL');

      const back = await findAgain(other, ada.code, ada.seating);
      expect([portOf(back), back.state.phase]).toEqual([other.port, 'lost']);
      await expectTogether(other, ada.code, await back.client.request('rematch'), [ada, bo]);
    }),
  );

  it('a member who leaves it for good by the route, with no connection', async () => {
    await using server = await serve(folder());
    const [ada, bo] = await loseTogether(server);
    await bo.client.leave();
    const leave = (token) =>
      server.fetch(`api/matches/${ada.code}/leave`, { method: 'POST', headers: { 'x-holdline-token': token } });
    await leave('guess');
    expect(ada.state.players.get('2').vacant).toBe(false);
    expect((await leave(bo.seating.token)).status).toBe(200);

    const next = await ada.client.request('rematch');
    const claims = [ada, bo].map(({ code, seating }) => ({ code, token: seating.token }));
    const post = (body) =>
      server.fetch('api/results', {
        method: 'POST',
        headers: { 'content-type': 'application/json' },
        body: JSON.stringify(body),
      });
    expect(await (await post(claims)).json()).toMatchObject([
      { standing: 'seated', result: { rematch: next.code } },
      null,
    ]);
    expect((await post(Array(31).fill(claims[0]))).status).toBe(400);
    expect((await RejoiningPlayer.join(server, next.code, ada.seating.token)).state.players.size).toBe(2);
  });
});
