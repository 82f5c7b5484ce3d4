import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { hashWorld, restoreWorld } from '../sim/create-world.ts';
import { step } from '../sim/step.ts';
import { expectPlaying, placing, startDuo } from './testing/play.ts';
import { refusalOf, startMatch, startTestServer, until } from './testing/server.ts';

let server;
beforeAll(async () => void (server = await startTestServer({ logLevel: 'silent' })));
afterAll(() => server.stop());

test('an answer arrives after the patch that shows its result', async () => {
  const host = await server.create({ mode: 'practice' });
  await startMatch(host);
  for (let nth = 0; nth < 3; nth++) {
    const { unit } = await host.request('startAction', await placing(server, host, nth));
    expect(host.state.entities.get(String(unit)).class).toBe('warrior');
  }
});

test('a request of an unknown type is answered as invalid', async () => {
  const host = await server.create();
  for (const type of ['teleport', '', '*', 'constructor', '__proto__', 7])
    expect(await host.request(type, { x: 1 })).toEqual({ ok: false, reason: 'invalid' });
  expect((await host.request('seat')).ok).toBe(true);
});

test('talk and clock requests force no patch', async () => {
  const host = await server.create();
  await startMatch(host);
  const room = server.room(host.code);
  vi.spyOn(room.runner, 'patch').mockReturnValue(true);
  const flush = vi.spyOn(room.runner, 'flush');
  const quiet = { clock: { ping: 20 }, chat: { text: 'hi' }, ping: { x: 1, y: 1 }, preview: {}, seat: {} };
  for (const [type, payload] of Object.entries(quiet)) expect((await host.request(type, payload)).ok).toBe(true);
  expect(flush).not.toHaveBeenCalled();
  await host.request('pause');
  expect(flush).toHaveBeenCalledOnce();
});

test('the clock answers in fractions of a tick, and never goes back', async () => {
  const host = await server.create();
  expect(await host.request('clock')).toEqual({ ok: true, tick: 0, rate: 0 });
  await startMatch(host);
  const ticks = [];
  await until(async () => ticks.push((await host.request('clock')).tick) === 20);
  expect(ticks).toEqual(ticks.toSorted((a, b) => a - b));
  expect(ticks.some((tick) => !Number.isInteger(tick))).toBe(true);
});

test('a 500 ms stall changes no result', async () => {
  const { host } = await startDuo(server, { mode: 'practice' });
  await host.request('spawnEnemy', { class: 'wolf', count: 10 });
  const { match } = server.room(host.code);
  const start = JSON.stringify(match.snapshot());
  const ticks = vi.spyOn(match, 'tick');
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 500);
  await until(() => ticks.mock.calls.length >= 20);
  const [count, stalled] = [ticks.mock.calls.length, match.hash()];

  const world = restoreWorld(match.pack, JSON.parse(start).world);
  for (let tick = 0; tick < count; tick++) step(world);
  expect(stalled).toBe(hashWorld(world));
});

describe('an exception ends its own room alone, and the players are told', () => {
  test.each(['tick', 'replicate', 'request', 'disconnect', 'join'])('in %s', async (method) => {
    const nextDoor = await startDuo(server);
    const { host, guest } = await startDuo(server);
    const crashes = await server.metric('holdline_rooms_closed_total{reason="crashed"}');
    vi.spyOn(server.room(host.code).match, method).mockImplementation(() => {
      throw new Error('A bug');
    });

    if (method === 'request') await host.request('pause').catch(() => {});
    if (method === 'disconnect') await guest.drop();
    if (method === 'join') await server.join(host.code).catch(() => {});

    expect(await host.farewell()).toBe('crashed');
    expect(await server.metric('holdline_rooms_closed_total{reason="crashed"}')).toBe(crashes + 1);
    await expectPlaying(nextDoor.host);
  });
});

test('options that belong to the server are ignored in create and join', async () => {
  const saved = server.room((await server.create({ level: 2 })).code);
  const theirs = {
    code: 'CCCCCC',
    roomId: 'CCCCCC',
    seed: 1,
    start: { saved: { level: 2 } },
    loaded: {},
    spec: { code: 'CCCCCC' },
    services: {},
    maxClients: 1,
    autoDispose: true,
    patchRate: 1,
    private: false,
    metadata: { isPublic: true },
    sessionId: 'chosen',
    seat: 3,
    host: true,
  };
  const host = await server.create(theirs);
  const guest = await server.join(host.code, { ...theirs, level: 2, public: true, mode: 'practice' });

  expect(host.code).not.toBe('CCCCCC');
  expect(host.code).not.toBe(saved.roomId);
  expect(guest.room.sessionId).not.toBe('chosen');
  expect(guest.state.toJSON()).toMatchObject({ level: 1, public: false, mode: 'campaign', hostSeat: 0 });
  expect((await guest.request('seat')).seat).toBe(1);
});

test('a refused create says why, and leaves no room behind', async () => {
  const rooms = server.rooms.count;
  expect(await refusalOf(server.create({ level: 99 }))).toBe('invalid');
  expect(await refusalOf(server.create({ public: 'yes' }))).toBe('invalid');
  expect(await refusalOf(server.create({ name: 'n'.repeat(25) }))).toBe('name_too_long');
  expect(await refusalOf(server.create({ protocol: 0, name: { first: 'Old' } }))).toBe('old_protocol');
  expect(server.rooms.count).toBeLessThanOrEqual(rooms);
});

test('a code is found as people type it', async () => {
  const { code } = await server.create();
  const typed = `${code.slice(0, 3).toLowerCase()} - ${code.slice(3)}`;
  expect((await server.join(typed)).code).toBe(code);
  expect((await server.fetch(`api/matches/${typed}/wake`, { method: 'POST' })).status).toBe(200);
  expect(await refusalOf(server.join('CCCCCC'))).toBe('unknown_code');
  expect((await server.fetch('api/matches/CCCCCC/wake', { method: 'POST' })).status).toBe(404);
});

test('only public matches that people are in are listed', async () => {
  const listed = await server.create({ public: true, name: 'Ada' });
  await server.create();
  await server.create({ public: true, bot: true });
  const left = await server.create({ public: true });
  await left.drop();
  await until(async () => (await server.json('api/matches')).length === 1);
  expect(await server.json('api/matches')).toMatchObject([
    { code: listed.code, host: 'Ada', phase: 'lobby', players: 1, freeSeats: 3, spectators: 0 },
  ]);
});
