import { setTimeout as delay } from 'node:timers/promises';
import { Protocol } from '@colyseus/core';
import { expect, test, vi } from 'vitest';
import { expectPlaying, startDuo } from './testing/play.ts';
import { joinRaw } from './testing/raw-socket.ts';
import { refusalOf, startMatch, startTestServer, until } from './testing/server.ts';

test('past the limit on rooms a create is refused, until one closes', async () => {
  await using server = await startTestServer({ maxRooms: 3 });
  const { host } = await startDuo(server);
  const racing = await Promise.all(Array.from({ length: 6 }, () => refusalOf(server.create())));
  expect(racing.filter((reason) => reason === null)).toHaveLength(2);
  expect(racing.filter((reason) => reason === 'server_full')).toHaveLength(4);
  await expectPlaying(host);
  await server.room(host.code).close('idle');
  expect(await refusalOf(server.create())).toBeNull();
});

test('the limits on spectators and entities are the ones set', async () => {
  await using server = await startTestServer({ maxSpectators: 1, maxEntities: 5 });
  const host = await server.create({ mode: 'practice' });
  await server.join(host.code, { role: 'spectator' });
  expect(await refusalOf(server.join(host.code, { role: 'spectator' }))).toBe('spectators_full');
  await startMatch(host);
  // The host's hero is the fifth.
  expect(await host.request('spawnEnemy', { class: 'slime', count: 4 })).toEqual({ ok: true });
  expect(await host.request('spawnEnemy', { class: 'slime' })).toEqual({ ok: false, reason: 'entity_limit' });
});

test('requests past the rate are each answered, and a teammate is not held back', async () => {
  await using server = await startTestServer({ maxRequestsPerSecond: 5 });
  const host = await server.create();
  const guest = await server.join(host.code);
  // With the clock stopped, the client has exactly its burst of two seconds' requests.
  const clock = vi.spyOn(performance, 'now').mockReturnValue(performance.now());
  const answers = await Promise.all(Array.from({ length: 200 }, () => host.request('seat')));
  const guestAnswer = await guest.request('seat');
  clock.mockRestore();
  expect(answers.map(({ reason }) => reason ?? 'ok')).toEqual([
    ...Array(10).fill('ok'),
    ...Array(190).fill('rate_limited'),
  ]);
  expect(guestAnswer.ok).toBe(true);
  await until(async () => (await host.request('seat')).ok);
});

test('a flood of frames closes that connection, which may come back', async () => {
  await using server = await startTestServer({ maxRequestsPerSecond: 5 });
  const host = await server.create();
  const raw = await joinRaw(server.url, host.code, { role: 'spectator' });
  for (let frame = 0; frame < 2000; frame++) raw.socket.send(Uint8Array.of(Protocol.PING));
  expect((await raw.closed).reason).toBe('flooding');
  expect(await refusalOf(server.join(host.code))).toBeNull();
  expect(host.closeCode).toBeNull();
});

test('an oversized message closes its connection alone, and an oversized join is refused', async () => {
  await using server = await startTestServer();
  const { host, guest } = await startDuo(server);
  expect(await guest.request('chat', { text: 'x'.repeat(4000) })).toEqual({ ok: false, reason: 'too_long' });
  await expect(guest.request('chat', { text: 'x'.repeat(4100) })).rejects.toThrow();
  await until(() => guest.closeCode === 1009);
  await expect(server.create({ name: 'x'.repeat(4100) })).rejects.toMatchObject({ code: 413 });
  await expectPlaying(host);
});

test('a reader that falls behind is dropped at the bound, and can rejoin', async () => {
  const bound = 64 * 1024;
  await using server = await startTestServer({ maxSendBufferBytes: bound });
  const host = await server.create();
  const guest = await server.join(host.code);
  const { token, seat } = await guest.request('seat');
  const raw = await joinRaw(server.url, host.code, { token });
  const room = server.room(host.code);
  await until(() => raw.frames.length >= 2);
  raw.socket.pause();

  // The operating system buffers megabytes before the server's own queue starts to grow.
  const slow = room.clients.at(-1);
  const text = 'x'.repeat(16 * 1024);
  let peak = 0;
  await until(() => {
    while (room.clients.includes(slow) && slow.ref.bufferedAmount <= bound) slow.send('announcement', { text });
    peak = Math.max(peak, slow.ref.bufferedAmount);
    return !room.clients.includes(slow);
  });
  expect(peak).toBeLessThan(2 * bound);
  expect(await server.metric('holdline_dismissals_total{reason="too_slow"}')).toBe(1);

  raw.socket.resume();
  expect((await raw.closed).reason).toBe('too_slow');
  expect((await (await server.join(host.code, { token })).request('seat')).seat).toBe(seat);
  expect(host.closeCode).toBeNull();
});

test('patches that queue behind a slow socket arrive unchanged', async () => {
  await using server = await startTestServer();
  const host = await server.create();
  const [prompt, slow] = [await joinRaw(server.url, host.code), await joinRaw(server.url, host.code)];
  await until(() => slow.frames.length >= 2);
  slow.socket.pause();
  const queue = server.room(host.code).clients.at(-1);
  while (queue.ref.bufferedAmount < 100_000) queue.send('announcement', { text: 'x'.repeat(50_000) });

  for (let name = 0; name < 5; name++) await host.request('rename', { name: `Name ${name}` });
  slow.socket.resume();
  const renames = ({ frames }) => frames.flatMap((frame) => /Name \d/.exec(frame.toString('latin1'))?.[0] ?? []);
  await until(() => renames(slow).length === 5 && renames(prompt).length === 5);
  expect(renames(slow)).toEqual(renames(prompt));
});

test('a connection that answers no ping is dropped, and one that is only quiet stays', async () => {
  await using server = await startTestServer();
  const host = await server.create();
  const dead = await joinRaw(server.url, host.code);
  const quiet = await joinRaw(server.url, host.code);
  await until(() => quiet.frames.length >= 2);
  const room = server.room(host.code);
  const [, deadEnd, quietEnd] = room.clients;
  dead.socket.pause();
  let pings = 0;
  let pongs = 0;
  quiet.socket.on('ping', () => pings++);
  quietEnd.ref.on('pong', () => pongs++);
  for (let round = 1; round <= 4; round++) {
    for (let tick = 0; tick < 3 * 20; tick++) room.runner.tick(false);
    room.runner.patch();
    await until(() => pings >= round && pongs >= pings);
    await host.request('seat');
  }
  await until(() => !room.clients.includes(deadEnd));
  expect([room.clients.includes(quietEnd), host.closeCode]).toEqual([true, null]);
  dead.socket.terminate();
});

test('an idle lobby and an empty room close, while a busy lobby and a played match stay', async () => {
  await using server = await startTestServer({ idleSeconds: 2, emptySeconds: 1 });
  const { host: player } = await startDuo(server);
  const [busy, idle, gone] = [await server.create(), await server.create(), await server.create()];
  await gone.drop();
  await until(async () => {
    // This keeps the busy lobby under its rate limit.
    await delay(100);
    // A page asks for the time by itself, which doesn't show that anyone is there.
    await Promise.allSettled([busy.request('ready', { ready: false }), idle.closeCode ?? idle.request('clock')]);
    return idle.closeCode !== null;
  });
  expect(await idle.farewell()).toBe('idle');
  expect(server.room(gone.code)).toBeUndefined();
  expect([busy.closeCode, player.closeCode]).toEqual([null, null]);
});

test('while ticks run late new matches are refused, and friends still join', async () => {
  await using server = await startTestServer({ maxTickLatenessMs: 100 });
  const host = await server.create();
  const slow = vi.spyOn(server.room(host.code).match, 'tick');
  slow.mockImplementation(() => void Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 80));
  await until(() => server.rooms.ticker.isOverloaded);
  expect(await refusalOf(server.create())).toBe('server_busy');
  expect((await server.json('readyz')).problems).toEqual(['Ticks are running late.']);
  expect(await refusalOf(server.join(host.code))).toBeNull();
  slow.mockRestore();
  await until(async () => (await refusalOf(server.create())) === null);
});
