import { join } from 'node:path';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { loadPack } from '../content/load-pack.ts';
import { scratchFolder } from '../content/testing/scratch-pack.ts';
import { firstLease } from './backends/backend.ts';
import { PREFIX } from './backends/redis/scripts.ts';
import { versionOf } from './backends/sqlite/file.ts';
import { backUp } from './backup.ts';
import { withinLimit } from './documents.ts';
import { DEFAULT_RETENTION } from './limits.ts';
import { databasePath } from './location.ts';
import { Saver } from './saver.ts';
import { OfflineRoom, openReplay, SILENT } from './testing/offline-room.ts';
import { setUpStore } from './testing/open-store.ts';
import { BACK_ENDS } from './testing/places.ts';
import { writeQuickPack } from './testing/quick-pack.ts';
import { ended, unloaded } from './testing/saves.ts';

const HOUR_MS = 3_600_000;

afterEach(() => void vi.useRealTimers());

for (const { name, skip, use } of BACK_ENDS) {
  describe.skipIf(skip)(`on ${name}`, () => {
    const newPlace = use();

    it('a live replay is as old as the delay in real time, at double speed and through a restore', async () => {
      const { store } = await setUpStore(newPlace);
      const loaded = loadPack(
        writeQuickPack(scratchFolder(), ({ files }) => (files['assets/data/rules.json'].home_hp = 1000)),
      );
      const saver = new Saver(store, { log: SILENT });
      vi.useFakeTimers({ toFake: ['Date'] });
      const passTick = () => vi.setSystemTime(Date.now() + 50);
      const shownTick = async (isWhole?) => {
        const file = await store.replay('LIVE', isWhole);
        return file && openReplay(file).lastTick;
      };

      const room = OfflineRoom.create(saver, loaded, 'LIVE', { bots: 0, delay: 30, invite: 'x' });
      room.request('ready');
      room.request('vote', { topic: 'speed' });
      await room.play(29 * 20, passTick);
      expect([await shownTick(), (await shownTick(true)) > 1000]).toEqual([null, true]);
      await room.play(21 * 20, passTick);
      // 20 s of play at 40 ticks a second, less a mark's 1 s and the 1.5 s of match time between this pack's patches.
      const expectTwentySeconds = (tick) => expect([tick <= 800, tick > 800 - 40 - 2 * 30]).toEqual([true, true]);
      expectTwentySeconds(await shownTick());

      await room.close();
      const restored = await OfflineRoom.restore(saver, store, loaded, 'LIVE');
      await restored.save();
      expectTwentySeconds(await shownTick());
      await saver.stop();
    });

    it('a result counts for the records only when the spectators have seen it, and costs the old best nothing before', async () => {
      const { store } = await setUpStore(newPlace);
      const nowMs = Date.now();
      const filler = Array.from({ length: 50 }, (_, index) =>
        ended(firstLease(`F${index}`), { level: 2, endedAt: 10 }),
      );
      const newer = ended(firstLease('NEW'), { homeHp: 9, endedAt: nowMs + 2 * HOUR_MS, delay: 60 });
      await store.save([ended(firstLease('OLD'), { endedAt: 1 }), ...filler, newer]);
      await store.prune(DEFAULT_RETENTION, nowMs + 2 * HOUR_MS);
      vi.useFakeTimers({ toFake: ['Date'], now: nowMs + 2 * HOUR_MS + 59_999 });
      const leaders = async () =>
        Object.values(await store.records()).map(([first]) => first.code === 'NEW' || first.code);
      expect(await leaders()).toEqual([expect.stringMatching(/^F/), 'OLD']);
      vi.setSystemTime(Date.now() + 1);
      expect(await leaders()).toEqual([true, true]);
    });

    it('each pack has its own best results', async () => {
      const { store } = await setUpStore(newPlace);
      await store.save([
        ended(firstLease('A')),
        ended(firstLease('B'), { packId: 'b' }),
        ended(firstLease('C'), { packId: 'b', homeHp: 1 }),
      ]);
      expect((await store.records()).best.map(({ code }) => code).sort()).toEqual(['A', 'B']);
    });

    it("a tournament's lobby is kept for days but evicted before any result", async () => {
      const { store, known } = await setUpStore(newPlace);
      await store.save([ended(firstLease('ENDED')), unloaded('BOOKED', { status: 'lobby', isBooked: true })]);
      await store.prune(DEFAULT_RETENTION, Date.now() + 100 * HOUR_MS);
      expect(await known('ENDED', 'BOOKED')).toEqual(['ENDED', 'BOOKED']);
      await store.prune({ ...DEFAULT_RETENTION, maxSavedMatches: 1 }, Date.now() + 100 * HOUR_MS);
      expect(await known('ENDED', 'BOOKED')).toEqual(['ENDED']);
    });

    it('a backup of a version 1 store checks its matches, and leaves it at version 1 for the servers that use it', async () => {
      const { store, location, setVersion, corrupt, redis } = await setUpStore(newPlace);
      await store.save([unloaded('WHOLE'), unloaded('TORN')]);
      await store.close();
      await setVersion(1);
      await corrupt('TORN', 'body');
      expect(await backUp(location, join(scratchFolder(), 'backup.db'))).toMatchObject({ whole: 1, lost: ['TORN'] });
      expect(redis ? Number(await redis.get(`${PREFIX}format`)) : versionOf(databasePath(location))).toBe(1);
    });

    it('a document is kept by its kind until it expires or is removed', async () => {
      const { store } = await setUpStore(newPlace);
      const put = (kind, id, hours, body) =>
        store.putDocument({ kind, id, expiresAt: Date.now() + hours * HOUR_MS, body });
      await Promise.all([
        put('report', 'a', 2, 1),
        put('report', 'b', 9, 2),
        put('report', 'c', 9, 3),
        put('sanction', 'a', -1, 4),
      ]);
      await put('report', 'b', 9, 5);
      await store.removeDocuments('report', ['c']);
      const bodies = async () => (await store.documents('report')).map(({ body }) => body).sort();
      expect([await bodies(), await store.document('sanction', 'a')]).toEqual([[1, 5], null]);
      await store.prune(DEFAULT_RETENTION, Date.now() + 3 * HOUR_MS);
      expect(await bodies()).toEqual([5]);
    });
  });
}

it('a flood of tournaments loses those that expire first, and no ban', () => {
  const flood = Array.from({ length: 10_002 }, (_, index) => ({ kind: 'tournament', expiresAt: index + 1 }));
  const kept = withinLimit([{ kind: 'sanction', expiresAt: 0 }, ...flood]).map(({ expiresAt }) => expiresAt);
  expect([kept.length, kept.filter((at) => at <= 3)]).toEqual([10_001, [0, 3]]);
});
