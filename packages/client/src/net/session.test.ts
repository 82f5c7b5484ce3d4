import { afterEach, beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { fetchPack, packIdOf } from './api.ts';
import { LiveSession } from './session.ts';

vi.mock('./urls.ts', () => ({ baseUrl: () => '/', ownCopyOf: (path) => path }));

/** By hash, what answers the download of a pack. */
const downloads = new Map();
const arrive = async (hash, ok = true) => {
  downloads.get(hash)(ok ? Response.json({ hash }) : new Response('', { status: 502 }));
  downloads.delete(hash);
  await vi.advanceTimersByTimeAsync(10);
};

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal('fetch', (url) => new Promise((answer) => downloads.set(url.split('/')[3], answer)));
});
afterEach(() => void vi.useRealTimers());

function connectionTo(pack) {
  const connection = {
    state: { pack, packId: pack, phase: 'lobby', tick: 0, players: new Map() },
    seating: { role: 'spectator' },
    clock: { tick: 0, rate: 0, roundTripMs: 0 },
    request: async () => ({ ok: true, tick: 0, rate: 0 }),
    listen: (listener) => (connection.emit = listener),
    close() {},
  };
  return connection;
}

/** `shown` has, for each revision, the hashes of the state's pack and of the session's. */
async function startSession(hash, rejoin?) {
  const connection = connectionTo(hash);
  const [pack] = await Promise.all([fetchPack(hash, hash), arrive(hash)]);
  const session = new LiveSession(connection, pack, rejoin);
  onTestFinished(() => session.close());
  session.start();
  const shown = [];
  session.revision.subscribe(() => shown.push(`${session.state.pack} ${session.pack.hash}`));
  function choose(pack, packId = pack) {
    Object.assign(connection.state, { pack, packId });
    connection.emit({ type: 'patch' });
  }
  return { session, connection, shown, choose };
}

test('views hear of a new pack only once it has arrived, through a second choice and a failed download', async () => {
  const { session, shown, choose } = await startSession('a');
  choose('b');
  choose('c');
  await arrive('b');
  await arrive('c', false);
  expect([shown, session.isLoadingPack.value]).toEqual([['a a'], true]);
  await vi.advanceTimersByTimeAsync(1000);
  await arrive('c');
  expect([shown, session.isLoadingPack.value]).toEqual([['a a', 'c c'], false]);
});

test('a copy of the pack under another id is another pack', async () => {
  const { session, choose } = await startSession('d');
  choose('d', 'copy');
  await vi.advanceTimersByTimeAsync(10);
  expect(packIdOf(session.pack)).toBe('copy');
});

test('a pack that was changed while the link was down is followed', async () => {
  const { connection, shown } = await startSession('e', async () => connectionTo('f'));
  connection.emit({ type: 'closed' });
  await vi.advanceTimersByTimeAsync(250);
  await arrive('f');
  expect(shown).toEqual(['e e', 'f f']);
});
