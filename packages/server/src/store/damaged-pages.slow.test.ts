import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { scratchFolder } from '../content/testing/scratch-pack.ts';
import { firstLease } from './backends/backend.ts';
import { HEADER_BYTES } from './backends/sqlite/pages.ts';
import { SALVAGED_VERSION } from './backends/sqlite/salvage.ts';
import { connected } from './backends/sqlite/connection.ts';
import { SQLITE_STEPS } from './backends/sqlite/file.ts';
import { backUp, restore } from './backup.ts';
import { Damaged } from './backends/encoding.ts';
import { DEFAULT_RETENTION } from './limits.ts';
import { ALL_WHOLE, fatesIn, fill, PACK, PAGE, SAVES, serving, zeroPage } from './testing/real-database.ts';
import { ended, playing, recordsIn, segment, unloaded } from './testing/saves.ts';

/** A database with every kind of page, and for each page the rows that SQLite says it holds a part of. */
async function sample() {
  const { store, path } = serving();
  await fill(store);
  await store.save(Array.from({ length: 12 }, (_, index) => ({ ...SAVES[2], code: `DELETED${index}` })));
  await store.close();
  return connected(path, 'write', (db) => {
    db.exec("DELETE FROM matches WHERE code LIKE 'DELETED%'; DELETE FROM chunks WHERE code LIKE 'DELETED%'");
    const bytes = readFileSync(path);
    const pages = Array.from({ length: bytes.length / PAGE }, (_, index) => ({
      number: index + 1,
      kind: index === 1 ? 'map' : 'free',
      holds: [],
    }));
    const keys = (table) => db.rows(`SELECT * FROM ${table} ORDER BY rowid`).map(([key]) => `${table} ${key}`);
    const unplaced = { matches: keys('matches'), chunks: keys('chunks'), files: keys('files') };
    let leaf;
    const stats = "SELECT name, path, pageno, pagetype, ncell FROM dbstat('store') ORDER BY name, path";
    for (const [table, place, number, type, cells] of db.rows(stats)) {
      const page = pages[number - 1];
      page.kind = table in unplaced ? type : number === 1 ? 'schema' : 'index';
      if (page.kind === 'leaf') leaf = page.holds = unplaced[table].splice(0, cells);
      if (page.kind === 'overflow') page.holds = [leaf[parseInt(/(\w+)\+/.exec(place)[1], 16)]];
    }
    return { bytes, pages };
  });
}

function damagedCopy(bytes, ...numbers) {
  const data = scratchFolder();
  const path = join(data, 'holdline.db');
  writeFileSync(path, bytes);
  for (const number of numbers) zeroPage(path, number);
  return { data, path, damaged: readFileSync(path) };
}

const codesIn = (holds, table) => holds.filter((key) => key.startsWith(table)).map((key) => key.split(' ')[1]);
const each = (codes, fate) => Object.fromEntries(codes.map((code) => [code, fate]));

/** Only a row that had a part on the page may be harmed. */
function expectedFates({ holds }, lostIs = 'damaged') {
  return {
    ...ALL_WHOLE,
    ...each(codesIn(holds, 'chunks'), 'replay damaged'),
    ...each(codesIn(holds, 'matches'), lostIs),
  };
}

/** As the Saver does it. */
async function saveWithPack(store, save) {
  if ((await store.save([save]))[0] === 'saved') return;
  await store.putPack(PACK);
  expect(await store.save([save])).toEqual(['saved']);
}

describe('a database with one page zeroed, for each of its pages', () => {
  it('loses only the rows on that page, and goes on serving', async () => {
    const { bytes, pages } = await sample();
    const kinds = ['free', 'index', 'internal', 'leaf', 'map', 'overflow', 'schema'];
    expect([...new Set(pages.map(({ kind }) => kind))].sort()).toEqual(kinds);
    for (const page of pages) {
      const { data, damaged } = damagedCopy(bytes, page.number);
      const { store, repairs } = serving(data);
      await store.open();
      expect(await fatesIn(store), JSON.stringify(page)).toEqual(expectedFates(page));
      await store.prune(DEFAULT_RETENTION, Date.now());
      // Opening a database changes its header, which says that it now has a log.
      if (repairs.length > 0)
        expect(readFileSync(repairs[0].kept).subarray(HEADER_BYTES).equals(damaged.subarray(HEADER_BYTES))).toBe(true);

      const lease = firstLease('NEW');
      await saveWithPack(store, playing(lease, { snapshotJson: SAVES[1].contents.snapshotJson }));
      await saveWithPack(store, ended(lease, {}, { chunks: [[0, segment(1)]] }));
      expect(recordsIn(await store.replay('NEW'))).toEqual([...segment(1)]);
      const { pack, assets } = await store.loadPack('p');
      expect([pack, PACK.assets.get('a.png').equals(assets.get('a.png'))]).toEqual([PACK.pack, true]);
      expect((await store.records()).recent).toHaveLength(7 - codesIn(page.holds, 'files result/').length);
      expect(await store.knows('DELETED3')).toBe(false);

      await store.prune({ ...DEFAULT_RETENTION, maxSavedMatches: 1 }, Date.now());
      expect((await Promise.all(SAVES.map(({ code }) => store.knows(code)))).filter(Boolean).length).toBeLessThan(2);
      await store.check();
      expect(repairs.length).toBeLessThan(2);
      await store.close();
    }
  });

  it('is backed up and restored but for those rows, which are named, and is left as it is', async () => {
    const { bytes, pages } = await sample();
    for (const page of pages) {
      const { data, path, damaged } = damagedCopy(bytes, page.number);
      const [lost, partial, lostFiles] = ['matches', 'chunks', 'files'].map((table) =>
        codesIn(page.holds, table).sort(),
      );
      const findings = { whole: SAVES.length - lost.length - partial.length, lost, partial, lostFiles };
      const file = join(data, 'backup.db');
      expect(await backUp({ data }, file), JSON.stringify(page)).toMatchObject(findings);

      for (const source of [file, path]) {
        const target = serving();
        const restored = await restore(source, target, false);
        expect([restored.copied, restored.lost.sort()]).toEqual([SAVES.length - lost.length, lost]);
        expect(await fatesIn(target.store)).toEqual(expectedFates(page, 'unknown'));
        await target.store.close();
      }
      expect([readFileSync(path).equals(damaged), readdirSync(data)]).toEqual([true, ['backup.db', 'holdline.db']]);
    }
  });

  it('loses no more if that happens while it is served', async () => {
    const { bytes, pages } = await sample();
    for (const page of pages) {
      const { data, path } = damagedCopy(bytes);
      const { store, repairs } = serving(data);
      await store.open();
      // Two writes in one tick of the system's clock get the same date.
      await new Promise((resolve) => setTimeout(resolve, 5));
      zeroPage(path, page.number);
      await store.check();
      expect(repairs, JSON.stringify(page)).toMatchObject([{ isLoss: true }]);
      await store.close();
      const successor = serving(data).store;
      for (const [code, fate] of Object.entries(await fatesIn(successor)))
        expect(['whole', expectedFates(page)[code]], JSON.stringify(page)).toContain(fate);
      await successor.close();
    }
  });
});

describe('a damaged database', () => {
  it('is salvaged by code that knows the tables of today', () => {
    expect(SALVAGED_VERSION, 'Teach salvage.ts the new tables').toBe(SQLITE_STEPS.length);
  });

  it('is mended by a backup, which itself never harms a whole match or pack', async () => {
    const { bytes, pages } = await sample();
    const holding = (key) => pages.find(({ kind, holds }) => kind === 'overflow' && holds.includes(key)).number;
    const rows = ['matches MATCH1', 'chunks MATCH6', 'files pack/p'];
    const [broken, sound] = [damagedCopy(bytes, 1, ...rows.map(holding)), damagedCopy(bytes)];

    expect(await restore(broken.path, sound, true)).toMatchObject({ copied: 16, skipped: 1, isSalvaged: true });
    expect(await restore(sound.path, broken, false)).toMatchObject({ copied: 2, repairs: [{ isLoss: true }] });
    for (const { data } of [broken, sound]) {
      const { store } = serving(data);
      expect([await fatesIn(store), await store.pack('p')]).toEqual([ALL_WHOLE, PACK.pack]);
    }
  });

  it('calls a pack that is lost damaged, and asks for it at the next save', async () => {
    const { bytes, pages } = await sample();
    const { store } = serving(
      damagedCopy(bytes, pages.find(({ holds }) => holds.includes('files pack/p')).number).data,
    );
    await expect(store.loadPack('p')).rejects.toThrow(Damaged);
    expect(await store.save([unloaded('NEW')])).toEqual(['needs_file']);
  });
});
