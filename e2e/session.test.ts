import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { fetchPack } from '../packages/client/src/net/api.ts';
import { createConnection, joinConnection } from '../packages/client/src/net/connection.ts';
import { LiveSession } from '../packages/client/src/net/session.ts';
import { freePort, startServer, until } from './support/server.ts';

async function sessionOn(connection) {
  const session = new LiveSession(connection, await fetchPack(connection.state.pack), (token) =>
    joinConnection(connection.code, { token }),
  );
  session.start();
  onTestFinished(() => session.close());
  return session;
}

/** The page's own network code, without the page, in a match where units are free. */
async function practise(url: string) {
  vi.stubGlobal('document', { baseURI: url, querySelector: () => null });
  const session = await sessionOn(await createConnection({ name: 'Ada', mode: 'practice' }));
  await session.request('start');
  const spot = session.pack.levels[0].spots.find(({ kind }) => kind === 'melee').id;
  const { unit } = await session.request('startAction', { action: 'Action.Place', class: 'warrior', spot });
  return {
    session,
    upgrade: (by = session) => by.request('startAction', { action: 'Action.Upgrade', unit }),
    level: (by = session) => by.state.entities.get(String(unit)).level,
  };
}

const isPlaying = (session) => session.status.value === 'connected' && session.state.phase === 'running';

test('a purchase caught in a stall is undone on the page, and never made twice', async () => {
  await using server = await startServer();
  const { session, upgrade, level } = await practise(server.url);
  const epoch = session.epoch.value;

  server.child.kill('SIGSTOP');
  const caught = upgrade();
  await until(() => session.status.value === 'reconnecting');
  expect(await upgrade()).toEqual({ ok: false, reason: 'unavailable' });
  expect(await caught).toEqual({ ok: false, reason: 'unavailable' });
  server.child.kill('SIGCONT');

  await until(() => isPlaying(session));
  expect(session.epoch.value).toBeGreaterThan(epoch);
  // The first request was already sent, and arrives once.
  expect(level()).toBe(2);
  expect(await upgrade()).toEqual({ ok: true });
  expect(level()).toBe(3);
});

test('a new page goes on from the seat’s last number, and the old one stays away', async () => {
  await using server = await startServer();
  const { session, upgrade, level } = await practise(server.url);

  const newer = await sessionOn(await joinConnection(session.code, { token: session.token.value }));
  await until(() => session.closeReason.value === 'farewell.replaced');
  expect(session.status.value).toBe('closed');
  await upgrade(newer);
  expect(level(newer)).toBe(2);
});

test('the session outlasts a restart, and ends when the server no longer knows the match', async () => {
  const data = mkdtempSync(join(tmpdir(), 'holdline-'));
  onTestFinished(() => rmSync(data, { recursive: true }));
  await using first = await startServer({ data, port: await freePort() });
  const { session, upgrade, level } = await practise(first.url);
  await upgrade();

  await first.stop();
  await until(() => session.status.value === 'reconnecting');
  expect(session.farewell.value).toBe('restarting');
  await using second = await startServer({ data, port: first.port });
  await until(() => session.status.value === 'connected');
  expect([session.seat.value, level()]).toEqual([0, 2]);

  await second.stop();
  await using stranger = await startServer({ port: first.port });
  await until(() => session.closeReason.value);
  expect(session.closeReason.value).toBe('refusal.unknown_code');
  expect(await stranger.metric('holdline_rooms')).toBe(0);
});
