import { once } from 'node:events';
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Client } from 'colyseus.js';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { WebSocket } from 'ws';
import { REASONS } from '@holdline/shared/protocol/answers';
import { JOIN_REFUSALS } from '@holdline/shared/protocol/join-refusals';
import { DEFAULT_PACK_DIR } from '../content/default-pack.ts';
import { startDuo } from '../rooms/testing/play.ts';
import { postJson } from '../rooms/testing/raw-socket.ts';
import { startTestServer, until } from '../rooms/testing/server.ts';

const folder = mkdtempSync(join(tmpdir(), 'holdline-'));
const content = join(folder, 'pack');
let server;

beforeAll(async () => {
  cpSync(DEFAULT_PACK_DIR, content, { recursive: true });
  for (const path of ['outside.txt', 'pack/unused.txt']) writeFileSync(join(folder, path), 'not for players');
  server = await startTestServer({ content, watch: true });
});

afterAll(async () => {
  await server.stop();
  rmSync(folder, { recursive: true });
});

test('a labelled counter is there, at 0, before its first event', async () => {
  const series = (name: string, reasons: readonly string[], kind = '') =>
    reasons.map((reason) => `holdline_${name}_total{${kind && `kind="${kind}",`}reason="${reason}"} 0`);
  const shared = ['idle', 'restarting', 'closed_by_admin', 'crashed'];
  expect((await (await server.fetch('metrics')).text()).split('\n')).toEqual(
    expect.arrayContaining([
      ...series('rooms_closed', [...shared, 'empty']),
      ...series('dismissals', [...shared, 'replaced', 'kicked', 'too_slow', 'flooding']),
      ...series('refusals', REASONS, 'request'),
      ...['join', 'http'].flatMap((kind) => series('refusals', Object.keys(JOIN_REFUSALS), kind)),
      ...series('refusals', ['invalid', 'rate_limited'], 'socket'),
    ]),
  );
});

test('health, readiness and metrics describe the server', async () => {
  expect(await server.json('healthz')).toEqual({ ok: true });
  expect(await server.json('readyz')).toEqual({ ok: true, problems: [] });
  const { host } = await startDuo(server);
  await host.request('startAction', 'nonsense');

  expect(await server.metric('holdline_rooms')).toBe(1);
  expect(await server.metric('holdline_clients')).toBe(2);
  expect(await server.metric('holdline_refusals_total{kind="request",reason="invalid"}')).toBe(1);
  expect(await server.metric('holdline_requests_total')).toBe(4);
  for (const series of [
    'sent_bytes_total',
    'received_bytes_total',
    'tick_duration_seconds_count',
    'tick_lateness_seconds_count',
  ]) {
    expect(await server.metric(`holdline_${series}`)).toBeGreaterThan(0);
  }
});

test('packs and their files are served by hash, compressed and for ever', async () => {
  const answer = await server.fetch(`api/packs/${(await server.json('api/info')).pack}`);
  const id = /[0-9a-f]+\.svg/.exec(await answer.text())[0];
  const picture = await server.fetch(`media/${id}`);
  for (const { headers } of [answer, picture]) {
    expect(headers.get('content-encoding')).toBe('gzip');
    expect(headers.get('cache-control')).toContain('immutable');
  }
  expect(picture.headers.get('content-type')).toBe('image/svg+xml');
  expect(picture.headers.get('content-security-policy')).toMatch(/default-src 'none'.*sandbox/);
  const plain = await server.fetch(`media/${id}`, { headers: { 'accept-encoding': 'identity' } });
  expect(plain.headers.get('content-encoding')).toBeNull();
  expect(await plain.text()).toBe(await picture.text());
});

test.each([
  '/media/unused.txt',
  '/media/..%2Foutside.txt',
  '/media/../unused.txt',
  '/media/assets%2Fdata%2Fplayer_data.json',
  '/assets/data/player_data.json',
  '/api/packs/__proto__',
  '/../holdline.js',
  '/%2e%2e/%2e%2e/package.json',
  '/..%5c..%5cpackage.json',
  '/media/%00',
  '/media/%E0%A4%A',
])('%s is not served', async (path) => {
  // `fetch` would tidy the path.
  const [answer] = await once(get({ host: '127.0.0.1', port: server.port, path }), 'response');
  expect([400, 404]).toContain(answer.resume().statusCode);
  expect(answer.headers['cache-control']).toBe('no-store');
});

test('every answer has the security headers, and none lets another origin in', async () => {
  const headers = { origin: 'http://other.example' };
  const answers = [
    await server.fetch('', { headers }),
    await server.fetch('api/matches', { headers }),
    await postJson(`${server.url}matchmake/create/match`, {}, headers),
    await server.fetch('matchmake/create/match', { method: 'OPTIONS', headers }),
  ];
  for (const answer of answers) {
    expect([...answer.headers.keys()].filter((name) => /^access-control|^x-powered|^set-cookie/.test(name))).toEqual(
      [],
    );
    expect(answer.headers.get('x-content-type-options')).toBe('nosniff');
    expect(answer.headers.get('content-security-policy')).toContain("default-src 'self'");
    expect(answer.headers.get('content-security-policy')).not.toMatch(/upgrade-insecure|unsafe-eval|ws:/);
  }
  // A form can post this type without asking first.
  const formPost = await postJson(`${server.url}matchmake/create/match`, {}, { 'content-type': 'text/plain' });
  expect(formPost.status).toBe(400);
});

test.each([
  ['join', 'match', /^invalid: join is not served.*create\("match"\).*joinById/],
  ['joinOrCreate', 'match', /^invalid: joinOrCreate is not served.*create\("match"\).*joinById/],
  ['reconnect', 'CCCCCC:token', /^invalid: reconnect is not served.*wake.*joinById\(code, \{token\}\)/],
  ['create', 'lobby', /^invalid: That room name is not served.*create\("match"\)/],
])("the SDK's %s(%j) is told what to call instead", async (method, argument, words) => {
  await expect(new Client(server.url)[method](argument)).rejects.toMatchObject({
    code: 400,
    message: expect.stringMatching(words),
  });
});

test('a socket with no reservation is refused', async () => {
  const { code } = await server.create();
  for (const path of ['', `node/${code}`, `node/${code}?sessionId=made-up`, `node/${code}?sessionId=__proto__`]) {
    const [error] = await once(new WebSocket(`ws://127.0.0.1:${server.port}/${path}`), 'error');
    expect(error.message).toContain('404');
  }
});

test('an edited pack goes to new matches, and the old one is served while a match has it', async () => {
  const before = await server.create();
  const path = join(content, 'assets/data/player_data.json');
  const classes = JSON.parse(readFileSync(path, 'utf8'));
  writeFileSync(path, JSON.stringify({ ...classes, warrior: { ...classes.warrior, hp: 4321 } }));
  await until(async () => (await server.json('api/info')).pack !== before.state.pack);

  const after = await server.create();
  const packText = async ({ state }) => (await server.fetch(`api/packs/${state.pack}`)).text();
  expect(await packText(after)).toContain(':4321,');
  expect(JSON.parse(await packText(before)).hash).toBe(before.state.pack);
  await Promise.all(server.rooms.all().map((room) => room.close('idle')));
  expect(server.packs.find(before.state.pack)).toBeUndefined();
});
