import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import express from 'express';
import { afterAll, beforeAll, beforeEach, expect, test, vi } from 'vitest';
import { MAX_CHAT_LENGTH } from '@holdline/shared/protocol/constants';
import { createServer, type Hooks, type Server } from '../libraries/server.ts';
import { reach, refusalOf, until } from '../rooms/testing/clients.ts';
import { joinRaw, postJson } from '../rooms/testing/raw-socket.ts';
import { writeQuickPack } from '../store/testing/quick-pack.ts';

const dir = mkdtempSync(join(tmpdir(), 'holdline-'));
const NEVER = new Promise<never>(() => {});
const hooks = { onJoin: vi.fn<Hooks['onJoin']>(), onChat: vi.fn<Hooks['onChat']>(), onResult: vi.fn() };
const logged = vi.spyOn(console, 'log').mockImplementation(() => {});
const log = () => logged.mock.calls.join('\n');
let server: Server;
let at: ReturnType<typeof reach>;

async function start() {
  const files = { data: join(dir, 'data'), content: join(dir, 'pack'), wordList: join(dir, 'words.txt') };
  server = await createServer({ port: 0, host: '127.0.0.1', maxTickLatenessMs: 60_000, hooks, ...files });
  at = reach(`${server.url}/`);
}

beforeAll(() => {
  writeQuickPack(join(dir, 'pack'));
  writeFileSync(join(dir, 'words.txt'), 'turnip\n');
  return start();
});
beforeEach(() => Object.values(hooks).forEach((hook) => hook.mockReset()));
afterAll(() => server.close().then(() => rmSync(dir, { recursive: true })));

const lines = (client) => client.received('chat').map(({ text }) => text);

test('a second server is refused, and the first goes on', async () => {
  await expect(createServer({ port: 0 })).rejects.toThrow(/only one at a time/);
  expect((await at.create()).state.phase).toBe('lobby');
});

test('added routes have their own bodies and error handlers, and a throw harms one request', async () => {
  server.app.post('/api/echo', express.json({ limit: '1mb' }), (request, response) => response.json(request.body));
  server.app.get(['/handled', '/unhandled'], () => Promise.reject(new Error('a secret')));
  server.app.use((error, request, response, next) =>
    request.path === '/unhandled' ? next(error) : response.sendStatus(418),
  );
  const body = { text: 'x'.repeat(100_000) };
  expect(await (await postJson(`${server.url}/api/echo`, body)).json()).toEqual(body);
  const failed = await at.fetch('unhandled');
  expect([failed.status, await failed.json()]).toEqual([500, { error: 'Internal Server Error' }]);
  expect(log()).toMatch(/a secret.*An added route failed/);
  const statuses = ['handled', 'absent', 'api/results/ZZZZZZ'].map(async (path) => (await at.fetch(path)).status);
  expect(await Promise.all(statuses)).toEqual([418, 404, 404]);
});

test('a frame whose type is not UTF-8 prints nothing', async () => {
  const printed = vi.spyOn(console, 'error');
  const { socket, closed } = await joinRaw(at.url, (await at.create()).code);
  const [ROOM_DATA, LEAVE_ROOM] = [13, 12];
  socket.send(Uint8Array.of(ROOM_DATA, 0xa1, 0xff));
  socket.send(Uint8Array.of(LEAVE_ROOM));
  await closed;
  expect(printed).not.toHaveBeenCalled();
});

test('onJoin is asked about a create before there is a room, and about the role that a join will have', async () => {
  hooks.onJoin.mockImplementation(async ({ auth }) => (auth ? undefined : false));
  const rooms = await at.metric('holdline_rooms');
  expect(await refusalOf(at.create())).toBe('denied');
  expect(await at.metric('holdline_rooms')).toBe(rooms);

  const { code } = await at.create({ name: ' Ada ', guarded: true, auth: { id: [1] } });
  expect(hooks.onJoin).toHaveBeenLastCalledWith({ name: 'Ada', role: 'player', code, auth: { id: [1] } });
  await at.join(code.toLowerCase(), { auth: 2 });
  expect(hooks.onJoin).toHaveBeenLastCalledWith({ name: 'Guest', role: 'spectator', code, auth: 2 });
});

test('a spectator needs onJoin to allow a seat', async () => {
  hooks.onJoin.mockImplementation(({ role, auth }) => role === 'spectator' || auth === 'member');
  const { code } = await at.create({ auth: 'member' });
  const stranger = await at.join(code, { role: 'spectator' });
  const member = await at.join(code, { role: 'spectator', auth: 'member' });
  expect(await stranger.request('takeSeat')).toEqual({ ok: false, reason: 'denied' });
  expect(await member.request('takeSeat')).toMatchObject({ ok: true, seat: 1 });
});

test("onChat's text is cleaned, bounded and masked, and a sender's lines keep their order", async () => {
  const host = await at.create();
  let release;
  const replies = {
    slow: new Promise((resolve) => (release = resolve)),
    long: 'é'.repeat(1000),
    drop: null,
    same: undefined,
  };
  hooks.onChat.mockImplementation(({ text }) => replies[text]);
  const answers = Object.keys(replies).map((text) => host.request('chat', { text }));
  await until(() => hooks.onChat.mock.calls.length === 4);
  release('a\nturnip');
  expect(await Promise.all(answers)).toEqual(Array(4).fill({ ok: true }));
  expect(lines(host)).toEqual([expect.stringMatching(/^a \*+$/), 'é'.repeat(MAX_CHAT_LENGTH), 'same']);
  expect(hooks.onChat).toHaveBeenCalledWith({ name: 'Host', code: host.code, text: 'slow' });
});

test('a line that is over the rate never reaches onChat, and one whose sender has left is not sent', async () => {
  const host = await at.create();
  const guest = await at.join(host.code);
  let release;
  hooks.onChat.mockReturnValue(new Promise((resolve) => (release = resolve)));
  const answers = Array.from({ length: 20 }, () => guest.request('chat', { text: 'hello' }).catch(() => null));
  expect(await answers.at(-1)).toEqual({ ok: false, reason: 'rate_limited' });
  expect(hooks.onChat.mock.calls.length).toBeLessThan(10);
  await guest.leave();
  release('goodbye');
  await host.request('chat', { text: 'hello' });
  expect(host.received('chat').map(({ name }) => name)).toEqual(['Host']);
});

test('a hook that throws or hangs harms one request', async () => {
  const misbehave = (how) => (how === 'hang' ? NEVER : how === 'throw' ? JSON.parse('{') : undefined);
  hooks.onJoin.mockImplementation(({ auth }) => misbehave(auth));
  hooks.onChat.mockImplementation(({ text }) => misbehave(text));
  const host = await at.create();
  const joins = ['throw', 'hang'].map((auth) => refusalOf(at.join(host.code, { auth })));
  const chats = ['throw', 'hang'].map((text) => host.request('chat', { text }));
  const others = at.join(host.code).then((guest) => [guest.request('chat', { text: 'hi' }), host.request('seat')]);
  const first = await Promise.race([others.then((answers) => Promise.all(answers)), joins[1], chats[1]]);
  expect(first).toMatchObject([{ ok: true }, { ok: true }]);

  expect(await Promise.all(joins)).toEqual(['denied', 'denied']);
  expect(await Promise.all(chats)).toEqual(Array(2).fill({ ok: false, reason: 'unavailable' }));
  expect(lines(host)).toEqual(['hi']);
  expect(log()).toMatch(/more than 5 s.*The onJoin hook failed/);
  expect(log()).toMatch(/SyntaxError.*The onChat hook failed/);
});

test('onResult is told of each match once, when it is public or the server closes', async () => {
  const told = new Map();
  hooks.onResult.mockImplementation(async (result) => {
    told.set(result.code, [result, await at.json(`api/results/${result.code}`).catch(() => null)]);
    throw new Error('The webhook is down');
  });
  const hosts = await Promise.all([0, 1, 60].map((delay) => at.create({ level: 2, delay })));
  const [plain, brief, long] = hosts.map(({ code }) => code);
  const { token } = await hosts[0].request('seat');
  await Promise.all(hosts.map((host) => host.request('ready')));
  await until(() => told.has(plain) && told.has(brief) && hosts[2].state.phase === 'lost');
  for (const [result, served] of told.values()) expect(result).toStrictEqual(served);
  expect(told.has(long)).toBe(false);

  await Promise.all([server.close(), server.close()]);
  await start();
  await at.fetch(`api/matches/${plain}/wake`, { method: 'POST', headers: { 'x-holdline-token': token } });
  hooks.onJoin.mockReturnValueOnce(false);
  expect(await refusalOf(at.join(plain, { token }))).toBe('denied');
  expect((await at.join(plain, { token })).state.phase).toBe('lost');
  await server.close();
  expect(hooks.onResult.mock.calls.map(([{ code }]) => code).sort()).toEqual([plain, brief, long].sort());
});
