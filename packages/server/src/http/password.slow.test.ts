import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { startMatch, startTestServer, until } from '../rooms/testing/server.ts';
import { writeQuickPack } from '../store/testing/quick-pack.ts';

const password = ' 芝麻 100% é+🔑';
const giving = (text: string) => ({ 'x-holdline-password': encodeURIComponent(text) });
const content = writeQuickPack(mkdtempSync(join(tmpdir(), 'holdline-')));
afterAll(() => rmSync(content, { recursive: true }));

const statusOf = async (server, path: string, headers = {}, init = {}) =>
  (await server.fetch(`api/${path}`, { headers, ...init })).status;

/** A battle that has a replay, and goes on until `end`. */
async function startBattle(server) {
  const host = await server.create({ password, public: true });
  const { token } = await host.request('seat');
  await startMatch(host);
  await until(async () => (await statusOf(server, `replays/${host.code}`, giving(password))) === 200);
  async function end() {
    await until(async () => {
      await host.request('vote', { topic: 'wave' });
      return host.state.phase === 'lost';
    });
  }
  return { code: host.code, token, end };
}

test("a match's replay needs the password until the match has ended, and nothing else does", async () => {
  await using server = await startTestServer({ content, password });
  const [live, unloaded] = await Promise.all([startBattle(server), startBattle(server)]);
  await server.room(unloaded.code).close('empty');
  for (const { code, token } of [live, unloaded]) {
    for (const headers of [{}, giving('barley'), { 'x-holdline-token': token }])
      expect(await statusOf(server, `replays/${code}`, headers)).toBe(403);
    expect(await statusOf(server, `replays/${code}`, giving(password))).toBe(200);
  }
  expect(await statusOf(server, 'replays/CCCCCC')).toBe(404);
  expect(await server.json('api/info')).toMatchObject({ needsPassword: true, private: false });

  await live.end();
  for (const path of [`replays/${live.code}`, `results/${live.code}`, 'matches', 'records'])
    expect(await statusOf(server, path), path).toBe(200);
});

test('--private guards the list, records, results and replays, however their paths are written', async () => {
  await using server = await startTestServer({ content, password, private: true });
  const { code, token, end } = await startBattle(server);
  // A program comes back to its match as it does on any other server.
  expect(await statusOf(server, `matches/${code}/wake`, {}, { method: 'POST' })).toBe(200);
  expect(await server.json('api/info')).toMatchObject({ needsPassword: true, private: true });
  await end();

  const claim = { method: 'POST', body: JSON.stringify([{ code, token }]) };
  const json = { 'content-type': 'application/json' };
  const calls = [['matches'], ['records'], [`results/${code}`], [`replays/${code}`], ['results', claim]];
  for (const [route, init] of calls) {
    for (const path of [route, `${route}/`, route.toUpperCase(), `${route}?token=${token}`]) {
      expect(await statusOf(server, path, json, init), path).toBe(403);
      expect(await statusOf(server, path, { ...json, ...giving('barley') }, init), path).toBe(403);
      expect(await statusOf(server, path, { ...json, ...giving(password) }, init), path).toBe(200);
    }
  }
  expect(await statusOf(server, `replays/${code}`, {}, { method: 'HEAD' })).toBe(403);
  expect(await statusOf(server, 'replays/CCCCCC')).toBe(403);
});

test.each([
  ['as curl sends it', '芝麻 open', Buffer.from('芝麻 open').toString('latin1')],
  ['with a bare percent sign', '100% $ure', '100% $ure'],
  ['with its accent composed another way', 'caf\u00e9', encodeURIComponent('cafe\u0301')],
])('the header takes a password %s', async (_, password, header) => {
  await using server = await startTestServer({ content, password, private: true });
  expect(await statusOf(server, 'records', { 'x-holdline-password': header })).toBe(200);
});

test.each([false, true])(
  'a wrong password is one guess, and a missing one is none (private: %s)',
  async (isPrivate) => {
    await using server = await startTestServer({ content, password, private: isPrivate, maxGuessesPerMinute: 2 });
    const { code } = await startBattle(server);
    const statuses = [];
    for (const text of ['', '', '', 'barley', password, 'oats', password])
      statuses.push(await statusOf(server, `replays/${code}`, { ...giving(text), 'x-forwarded-for': '203.0.113.1' }));
    expect(statuses).toEqual([403, 403, 403, 403, 200, 403, 429]);
  },
);
