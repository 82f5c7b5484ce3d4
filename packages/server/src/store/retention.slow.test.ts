import { describe, expect, it } from 'vitest';
import { firstLease } from './backends/backend.ts';
import { DEFAULT_RETENTION } from './limits.ts';
import { setUpStore } from './testing/open-store.ts';
import { BACK_ENDS } from './testing/places.ts';
import { ended, packOf, playing, unloaded } from './testing/saves.ts';

const HOUR_MS = 3_600_000;
const DAY_MS = 24 * HOUR_MS;

for (const { name, skip, use } of BACK_ENDS) {
  describe.skipIf(skip)(`retention on ${name}`, () => {
    const newPlace = use();
    const setUp = () => setUpStore(newPlace);

    async function setUpEachKind() {
      const parts = await setUp();
      await parts.store.save([
        playing(firstLease('LIVE'), { botsOnly: true }),
        unloaded('PLAYING'),
        ended(firstLease('BEST'), { homeHp: 9 }),
        ended(firstLease('ENDED')),
        unloaded('LOBBY', { status: 'lobby' }),
        unloaded('BOTS', { botsOnly: true }),
      ]);
      return { ...parts, left: () => parts.known('BOTS', 'LOBBY', 'ENDED', 'BEST', 'PLAYING', 'LIVE') };
    }

    it('lets each kind of match expire at its own age, but never a live one or a best result', async () => {
      const { store, left } = await setUpEachKind();
      const leftAfter = async (ms) => (await store.prune(DEFAULT_RETENTION, Date.now() + ms), left());
      expect(await leftAfter(23 * HOUR_MS)).toHaveLength(6);
      expect(await leftAfter(6.9 * DAY_MS)).toEqual(['ENDED', 'BEST', 'PLAYING', 'LIVE']);
      expect(await leftAfter(7.1 * DAY_MS)).toEqual(['ENDED', 'BEST', 'LIVE']);
      expect(await leftAfter(30.1 * DAY_MS)).toEqual(['BEST', 'LIVE']);
      expect((await store.records()).recent.map(({ code }) => code)).toEqual(['', 'BEST']);
    });

    const run = (code, stageCodes, { daily = '', isOver = true, ...facts } = {}, more = {}) => {
      const expedition = { daily, isOver, stages: stageCodes.map((each) => ({ code: each })) };
      return ended(firstLease(code), { mode: 'expedition', outcome: 'lost', expedition, ...facts }, more);
    };

    it("ranks expeditions by stages whatever their levels, and keeps the best one's replays", async () => {
      const { store, known } = await setUp();
      await store.save([
        run('FAR1', ['FAR1'], { isOver: false, outcome: 'won' }),
        run('FAR2', ['FAR1', 'FAR2'], { level: 3, kills: 1 }, { public: false }),
        run('NEAR', ['NEAR'], { level: 2, kills: 99 }),
      ]);
      await store.prune(DEFAULT_RETENTION, Date.now() + 31 * DAY_MS);
      expect(await known('FAR1', 'FAR2', 'NEAR')).toEqual(['FAR1', 'FAR2']);
      const { recent, best } = await store.records();
      expect(recent).toHaveLength(2);
      // It was private, so no stage's code is given away.
      expect(best).toMatchObject([{ code: '', kills: 1, expedition: { stages: [{ code: '' }, { code: '' }] } }]);
    });

    it('keeps a best result for each of the last seven daily runs, beside that of all other runs', async () => {
      const { store } = await setUp();
      const days = ['', ...[1, 2, 3, 4, 5, 6, 7, 8, 9].map((day) => `2027-01-0${day}`)];
      await store.save(days.map((daily) => run(`D${daily}`, [`D${daily}`], { daily })));
      const { best } = await store.records();
      expect(best.map(({ expedition }) => expedition.daily).sort()).toEqual(['', ...days.slice(3)]);
    });

    it('makes room in order: bots, lobbies, replays, best results, unfinished matches', async () => {
      const { store, left } = await setUpEachKind();
      const order = await left();
      for (let count = 5; count >= 0; count--) {
        await store.prune({ ...DEFAULT_RETENTION, maxSavedMatches: count }, Date.now());
        expect(await left()).toEqual(order.slice(-Math.max(count, 1)));
      }
      expect((await store.records()).best).toMatchObject([{ code: '', homeHp: 9 }]);
    });

    it('keeps to its size, and drops a pack and its own media once nothing uses them', async () => {
      const { store, known } = await setUp();
      await store.putPack(packOf('q', 'a.png', 'b.png'));
      const replayBytes = 600_000;
      await store.save([unloaded('A', { replayBytes }), unloaded('B', { replayBytes, pack: 'q', botsOnly: true })]);
      expect(await store.prune({ ...DEFAULT_RETENTION, maxStoreMb: 1 }, Date.now())).toBe(1);
      expect(await known('A', 'B')).toEqual(['A']);
      expect(await store.pack('q')).not.toBeNull();
      await store.prune(DEFAULT_RETENTION, Date.now() + 2 * HOUR_MS);
      const found = [
        await store.pack('p'),
        await store.media('a.png'),
        await store.pack('q'),
        await store.media('b.png'),
      ];
      expect(found.map(Boolean)).toEqual([true, true, false, false]);
    });

    it('removes no match for the sake of files that go with another, or that nothing uses', async () => {
      const { store, known } = await setUp();
      for (const hash of ['big', 'unused'])
        await store.putPack({ pack: { hash }, assets: new Map([[`${hash}.png`, new Uint8Array(2 ** 20)]]) });
      await store.save([unloaded('A'), unloaded('B', { pack: 'big', status: 'lobby' })]);
      expect(await store.prune({ ...DEFAULT_RETENTION, maxStoreMb: 2 }, Date.now())).toBe(0);
      expect(await store.prune({ ...DEFAULT_RETENTION, maxStoreMb: 1 }, Date.now())).toBe(1);
      expect(await known('A', 'B')).toEqual(['A']);
    });
  });
}
