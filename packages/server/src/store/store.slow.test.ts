import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { scratchFolder } from '../content/testing/scratch-pack.ts';
import { firstLease } from './backends/backend.ts';
import { backUp, restore } from './backup.ts';
import { Damaged } from './backends/encoding.ts';
import { DEFAULT_RETENTION } from './limits.ts';
import { connect, setUpStore } from './testing/open-store.ts';
import { BACK_ENDS } from './testing/places.ts';
import { ended, packOf, patch, playing, recordsIn, segment, unloaded } from './testing/saves.ts';

for (const { name, skip, use } of BACK_ENDS) {
  describe.skipIf(skip)(`the store on ${name}`, () => {
    const newPlace = use();
    const setUp = (leaseSeconds?) => setUpStore(newPlace, leaseSeconds);

    it('gives a released match back as it was, after reopening', async () => {
      const { store, location } = await setUp();
      expect(await store.take('A')).toEqual({ outcome: 'unknown' });
      expect(await store.save([unloaded('A', { nextChunk: 4 })])).toEqual(['saved']);
      await store.close();
      expect(await (await connect(location)).take('A')).toMatchObject({
        outcome: 'taken',
        snapshotJson: '{"名":"🛡"}',
        summary: { status: 'playing', pack: 'p', nextChunk: 4 },
      });
    });

    it('lays a journal over the snapshot that it has, until the next snapshot', async () => {
      const { store } = await setUp();
      const journal = (lease) => playing(lease, { contents: { status: 'playing', journalJson: '2' }, release: true });
      const first = firstLease('A');
      expect(await store.save([journal(first)])).toEqual(['missing']);
      expect(await store.save([playing(first, { snapshotJson: '1' }), journal(first)])).toEqual(['saved', 'saved']);
      const taken = await store.take('A');
      expect(taken).toMatchObject({ snapshotJson: '1', journalJson: '2' });
      await store.save([playing(taken.lease, { snapshotJson: '3', release: true })]);
      expect(await store.take('A')).toMatchObject({ snapshotJson: '3', journalJson: null });
    });

    it('lets exactly one of many racing takers have a match', async () => {
      const { store } = await setUp();
      await store.save([unloaded('A')]);
      const outcomes = await Promise.all(Array.from({ length: 10 }, async () => (await store.take('A')).outcome));
      expect(outcomes.sort()).toEqual([...Array(9).fill('held'), 'taken']);
    });

    it('holds a match until its lease ends, and then fences the old holder out for good', async () => {
      const { store, ageLeases } = await setUp(3600);
      const old = firstLease('A');
      await store.save([playing(old, { snapshotJson: '1' })]);
      await ageLeases(3_500_000);
      expect(await store.take('A')).toEqual({ outcome: 'held' });
      await ageLeases(100_001);
      const { lease } = await store.take('A');

      expect(await store.renew([old, lease])).toEqual(['fenced', 'held']);
      await store.save([playing(lease, { snapshotJson: '2', release: true })]);
      expect(await store.save([playing(old, { snapshotJson: '3' }), ended(old)])).toEqual(['fenced', 'fenced']);
      await store.discard(old);
      expect((await store.take('A')).snapshotJson).toBe('2');
    });

    it('lets only the latest holder release a match', async () => {
      const { store } = await setUp();
      const old = firstLease('A');
      await store.save([playing(old)]);
      expect(await store.take('A')).toEqual({ outcome: 'held' });
      await store.release(old);
      expect((await store.take('A')).outcome).toBe('taken');
      await store.release(old);
      expect(await store.take('A')).toEqual({ outcome: 'held' });
    });

    it('renews a lease that ran out if nobody took it, and says when a match is missing', async () => {
      const { store } = await setUp(0.001);
      const lease = firstLease('A');
      await store.save([playing(lease)]);
      await new Promise((resolve) => setTimeout(resolve, 5));
      expect(await store.renew([lease, firstLease('B')])).toEqual(['held', 'missing']);
    });

    it('keeps a new match from overwriting an older one with the same code', async () => {
      const { store } = await setUp();
      await store.save([unloaded('A')]);
      await new Promise((resolve) => setTimeout(resolve, 5));
      expect(await store.save([unloaded('A')])).toEqual(['fenced']);
    });

    it('refuses a save until its pack is stored, and then serves the pack and its media', async () => {
      const { store } = await setUp();
      const save = unloaded('A', { pack: 'q' });
      expect(await store.save([save, unloaded('B')])).toEqual(['needs_file', 'saved']);
      await store.putPack(packOf('q', 'a.png', 'b.png'));
      expect(await store.save([save])).toEqual(['saved']);
      expect(await store.pack('q')).toEqual({ hash: 'q' });
      expect(Buffer.from(await store.media('b.png')).toString()).toBe('of b.png');
      expect([...(await store.loadPack('q')).assets.keys()]).toEqual(['a.png', 'b.png']);
      expect([await store.pack('none'), await store.media('../pack/q')]).toEqual([null, null]);
    });

    it('ends a match once, however often the last save is repeated', async () => {
      const { store } = await setUp();
      const lease = firstLease('A');
      await store.save([playing(lease, { chunks: [[0, segment(1)]] })]);
      expect(await store.result('A')).toBeNull();
      const last = ended(lease, {}, { chunks: [[1, patch(2)]] });
      for (let tries = 0; tries < 3; tries++) {
        expect(await store.save([last])).toEqual(['saved']);
        expect(recordsIn(await store.replay('A'))).toEqual([...segment(1), ...patch(2)]);
      }
      expect(await store.take('A')).toEqual({ outcome: 'ended' });
      expect(await store.result('A')).toEqual(last.contents.result);
      expect((await store.records()).recent).toEqual([last.contents.result]);
    });

    it('orders chunks by number, and skips from a gap to the next full state', async () => {
      const { store } = await setUp();
      const chunks = [
        [10, patch(5)],
        [9, segment(4)],
        [8, patch(3)],
        [1, patch(2)],
        [0, segment(1)],
      ];
      await store.save([playing(firstLease('A'), { chunks }), unloaded('B')]);
      expect(recordsIn(await store.replay('A'))).toEqual(
        [segment(1), patch(2), segment(4), patch(5)].flatMap((bytes) => [...bytes]),
      );
      expect([await store.replay('B'), await store.replay('C')]).toEqual([null, null]);
    });

    it('sets a save aside at its second crash', async () => {
      const { store } = await setUp();
      await store.save([unloaded('A')]);
      await store.reportCrash((await store.take('A')).lease);
      const second = await store.take('A');
      expect(second).toMatchObject({ outcome: 'taken', summary: { crashes: 1 } });
      await store.reportCrash(second.lease);
      expect(await store.take('A')).toEqual({ outcome: 'set_aside' });
    });

    it('sets a save aside at once when asked, but only for its holder', async () => {
      const { store } = await setUp();
      const old = firstLease('A');
      await store.save([playing(old, { release: true })]);
      await store.release((await store.take('A')).lease);
      const { lease } = await store.take('A');
      await store.save([playing(lease, { chunks: [[0, segment(1)]] })]);
      await store.setAside(old);
      expect(await store.take('A')).toEqual({ outcome: 'held' });
      await store.setAside(lease);
      expect(await store.take('A')).toEqual({ outcome: 'set_aside' });
      expect(recordsIn(await store.replay('A'))).toEqual([...segment(1)]);
    });

    it('keeps the best result of each kind, counts neither practice nor bots, and unlists private matches', async () => {
      const { store } = await setUp();
      const duo = [{ name: 'Ada' }, { name: 'Bo' }];
      const results = {
        LOSS: { outcome: 'lost', wave: 99 },
        SLOW: { homeHp: 9, ticks: 200 },
        BEST: { homeHp: 9, ticks: 150 },
        HURT: { homeHp: 8, ticks: 10 },
        DUO: { players: duo },
        HARD: { difficulty: 'hard', level: 2 },
        NEAR: { mode: 'endless', outcome: 'lost', wave: 4, level: 3 },
        RUSH: { mode: 'endless', outcome: 'lost', wave: 30, kills: 0, level: 3 },
        FAR: { mode: 'endless', outcome: 'lost', wave: 7, level: 3 },
      };
      await store.save([
        ...Object.entries(results).map(([code, facts]) => ended(firstLease(code), facts)),
        ended(firstLease('PRACTICE'), { mode: 'practice' }),
        ended(firstLease('BOTS'), { homeHp: 10 }, { botsOnly: true }),
        ended(firstLease('LEFT'), { homeHp: 10, players: [{ name: 'Bot 1', bot: true }] }),
        ended(firstLease('PRIVATE'), { level: 4 }, { public: false }),
      ]);
      const { recent, best } = await store.records();
      expect(recent.map(({ code }) => code)).toEqual(['', ...Object.keys(results).reverse()]);
      expect(best.map(({ code }) => code)).toEqual(['BEST', 'DUO', 'HARD', 'FAR', '']);
      expect((await store.result('PRIVATE')).code).toBe('PRIVATE');
    });

    it('names a corrupt record as damaged, and still opens the others', async () => {
      const { store, corrupt, known } = await setUp();
      const codes = ['BODY', 'SUMMARY', 'CHUNK', 'SOUND'];
      await store.save(codes.map((code) => unloaded(code, { chunks: [[0, segment(1)]] })));
      for (const part of ['body', 'summary', 'chunk']) await corrupt(part.toUpperCase(), part);
      await expect(store.take('BODY')).rejects.toThrow(Damaged);
      await expect(store.take('SUMMARY')).rejects.toThrow(Damaged);
      await expect(store.replay('CHUNK')).rejects.toThrow(Damaged);
      await store.prune(DEFAULT_RETENTION, Date.now());
      expect(await known(...codes)).toEqual(codes);
      expect([(await store.take('CHUNK')).outcome, (await store.take('SOUND')).outcome]).toEqual(['taken', 'taken']);
    });

    it('refuses data from a newer version by name, and leaves it untouched', async () => {
      const { store, location, setVersion, dump } = await setUp();
      await store.save([unloaded('A')]);
      await store.close();
      await setVersion(99);
      const before = await dump();
      const older = await connect(location);
      await expect(older.open()).rejects.toThrow(/newer Holdline: its format is version 99/);
      await expect(older.save([unloaded('B')])).rejects.toThrow(/version 99/);
      expect(await dump()).toEqual(before);
    });

    it('backs up while in use, and restores without overwriting unless asked', async () => {
      const { store, location, known } = await setUp();
      const live = firstLease('LIVE');
      const gone = ended(firstLease('GONE'), {}, { chunks: [[0, segment(1)]] });
      await store.save([playing(live, { snapshotJson: '1' }), gone]);
      const file = join(scratchFolder(), 'a backup.db');
      await backUp(location, file);
      await expect(backUp(location, file)).rejects.toThrow(/exists already/);
      await store.save([playing(live, { snapshotJson: '2' })]);
      await store.replay('GONE');
      await store.discard(gone);
      expect(await known('GONE')).toEqual([]);

      expect(await restore(file, location, false)).toMatchObject({ copied: 1, skipped: 1, lost: [] });
      expect(await store.result('GONE')).toEqual(gone.contents.result);
      expect(recordsIn(await store.replay('GONE'))).toEqual([...segment(1)]);
      expect(await store.renew([live])).toEqual(['held']);

      expect(await restore(file, location, true)).toMatchObject({ copied: 2 });
      expect(await store.renew([live])).toEqual(['fenced']);
      expect((await (await connect(location)).take('LIVE')).snapshotJson).toBe('1');
    });
  });
}
