import {
  copyFileSync,
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  renameSync,
  rmSync,
  statSync,
  symlinkSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { scratchFolder } from '../content/testing/scratch-pack.ts';
import { UserError } from '../user-error.ts';
import { firstLease } from './backends/backend.ts';
import { SQLITE_STEPS } from './backends/sqlite/file.ts';
import { SqliteBackend } from './backends/sqlite/sqlite-backend.ts';
import { backUp, restore } from './backup.ts';
import { ALL_WHOLE, fatesIn, fill, PACK, PAGE, SAVES, serving, zeroPage } from './testing/real-database.ts';
import { playing, unloaded } from './testing/saves.ts';

/** The saves are in the database itself, and a live match's is only in its log. */
async function inUse() {
  const first = serving(join(scratchFolder(), 'data'));
  await fill(first.store);
  await first.store.close();
  const server = serving(first.data);
  const live = firstLease('LIVE');
  await server.store.save([playing(live, { snapshotJson: '1' })]);
  return { ...server, live };
}

/** What a server would find if this one were killed now. */
function afterKill(data) {
  const copy = scratchFolder();
  cpSync(data, copy, { recursive: true });
  return serving(copy);
}

const journal = (lease) => playing(lease, { contents: { status: 'playing', journalJson: '2' } });
const remove = (path) => rmSync(path, { recursive: true });

const REMOVALS = {
  'the folder is removed': ({ data }) => remove(data),
  'the folder is moved': ({ data }) => renameSync(data, `${data}-moved`),
  'the database is removed': ({ path }) => remove(path),
  'its log is removed': ({ path }) => remove(`${path}-wal`),
  "its log's index is removed": ({ path }) => remove(`${path}-shm`),
};

describe('while a server runs', () => {
  it.each(Object.keys(REMOVALS))('nothing is lost if %s', async (fault) => {
    const server = await inUse();
    const { store, live, data, repairs } = server;
    for (let time = 1; time <= 2; time++) {
      REMOVALS[fault](server);
      expect(await store.save([journal(live)])).toEqual(['saved']);
      expect(repairs.map(({ isLoss }) => isLoss)).toEqual(Array(time).fill(false));
      rmSync(`${data}-moved`, { recursive: true, force: true });
    }
    expect(readdirSync(data)).toEqual(['holdline.db', 'holdline.db-shm', 'holdline.db-wal', 'holdline.lock']);
    expect(statSync(server.path).mode & 0o777).toBe(0o600);
    await expect(serving(data).store.open()).rejects.toThrow(/Another Holdline server/);
    const successor = afterKill(data).store;
    expect(await fatesIn(successor)).toEqual(ALL_WHOLE);
    expect(await successor.take('LIVE')).toMatchObject({ snapshotJson: '1', journalJson: '2' });
  });

  it('nothing is lost if the folder is removed just before it stops', async () => {
    const { store, data } = await inUse();
    remove(data);
    await store.close();
    expect(await fatesIn(serving(data).store)).toEqual(ALL_WHOLE);
  });

  it('nothing is lost if the database is removed again as soon as it has been rebuilt', async () => {
    const { store, data, path, repairs } = await inUse();
    store.onRepair(() => repairs.length === 1 && remove(path));
    remove(path);
    await vi.waitFor(() => store.check(), 20_000);
    expect([repairs.length, await fatesIn(afterKill(data).store)]).toEqual([2, ALL_WHOLE]);
  });

  it('a file that takes the place of the database is kept aside', async () => {
    const { store, path, data, repairs } = await inUse();
    writeFileSync(`${path}.new`, 'a newcomer');
    renameSync(`${path}.new`, path);
    await store.check();
    expect(readFileSync(repairs[0].kept, 'utf8')).toBe('a newcomer');
    expect(await fatesIn(afterKill(data).store)).toEqual(ALL_WHOLE);
  });

  it('saves fail, and reads go on, for as long as the folder cannot be made again', async () => {
    const { store, data, live } = await inUse();
    remove(data);
    writeFileSync(data, 'in the way');
    for (const work of [store.check(), store.save([journal(live)]), store.renew([live])])
      await expect(work).rejects.toThrow(/was removed or replaced while in use, and could not be rebuilt: E/);
    expect(await fatesIn(store)).toEqual(ALL_WHOLE);
    remove(data);
    await vi.waitFor(() => store.check(), 20_000);
    expect(await fatesIn(afterKill(data).store)).toEqual(ALL_WHOLE);
  });

  const OVERWRITES = {
    'the database is cut to nothing': ({ path }) => truncateSync(path),
    'the database is cut in half': ({ path }) => truncateSync(path, statSync(path).size / 2 + 7),
    'its log is cut to nothing': ({ path }) => truncateSync(`${path}-wal`),
    'its log is damaged': ({ path }) => zeroPage(`${path}-wal`, 2),
    'another database is copied over it': ({ path }) =>
      copyFileSync(join(import.meta.dirname, '../../../../e2e/fixtures/data-v1/holdline.db'), path),
  };

  it.each(Object.keys(OVERWRITES))('a live match is saved afresh, and the loss told, if %s', async (fault) => {
    const server = await inUse();
    const { store, live, data, repairs } = server;
    // Two writes in one tick of the system's clock get the same time, so wait until a new file gets a later one.
    const probe = join(scratchFolder(), 'probe');
    const fileTime = () => (writeFileSync(probe, 'x'), statSync(probe).mtimeMs);
    const before = fileTime();
    await vi.waitUntil(() => fileTime() > before + 1, 20_000);
    OVERWRITES[fault](server);
    expect(await store.renew([live])).toEqual(['missing']);
    expect(repairs).toMatchObject([{ isLoss: true }]);
    await store.putPack(PACK);
    expect(await store.save([journal(live)])).toEqual(['missing']);
    expect(await store.save([playing(live, { snapshotJson: '3' })])).toEqual(['saved']);
    expect(await store.save([journal(live)])).toEqual(['saved']);
    const successor = afterKill(data);
    expect(await successor.store.take('LIVE')).toMatchObject({ snapshotJson: '3', journalJson: '2' });
    const fates = await fatesIn(successor.store);
    if (fault.includes('log')) expect(fates).toEqual(ALL_WHOLE);
    expect(successor.repairs).toEqual([]);
  });

  it('neither its own work nor a backup or restore is taken for a fault', async () => {
    const { store, data, repairs, live } = await inUse();
    const file = join(scratchFolder(), 'backup.db');
    const big = (code) => unloaded(code, { chunks: [[0, new Uint8Array(9 * 2 ** 20)]] });
    const saves = [big('A'), big('B')];
    await store.save(saves);
    await backUp({ data }, file);
    for (const save of saves) await store.discard(save);
    await store.save([journal(live)]);
    expect(await restore(file, { data }, false)).toMatchObject({ copied: 2, repairs: [] });
    expect([await store.save([journal(live)]), repairs]).toEqual([['saved'], []]);
  });

  it('a second server is refused until the first has stopped', async () => {
    const { store, data, live } = await inUse();
    const second = serving(data).store;
    await expect(second.open()).rejects.toThrow(UserError);
    expect(await store.save([journal(live)])).toEqual(['saved']);
    await store.close();
    expect((await second.take('LIVE')).journalJson).toBe('2');
  });

  it('a server that finds its folder gone and taken by another waits, and harms nothing', async () => {
    const { store, data, live, repairs } = await inUse();
    remove(data);
    const second = serving(data);
    await second.store.putPack(PACK);
    await expect(store.save([journal(live)])).rejects.toThrow(/Another Holdline server/);
    expect([await second.store.save([unloaded('THEIRS')]), second.repairs]).toEqual([['saved'], []]);
    await second.store.close();
    expect(await store.save([journal(live)])).toEqual(['saved']);
    expect(await restore(repairs[0].kept, { data }, false)).toMatchObject({ copied: 1 });
  });
});

describe('at the start', () => {
  it('a database that is cut short anywhere is told of and kept, and gives what it still has', async () => {
    const { store, path } = await inUse();
    await store.close();
    const bytes = readFileSync(path);
    const wholeAt = [];
    for (const length of [0, 1, 99, 100, PAGE, 20 * PAGE + 9, bytes.length - PAGE, bytes.length - 1]) {
      const next = serving();
      writeFileSync(next.path, bytes.subarray(0, length));
      wholeAt.push(Object.values(await fatesIn(next.store)).filter((fate) => fate === 'whole').length);
      expect(next.repairs).toMatchObject([{ isLoss: true, message: expect.stringContaining('cut short') }]);
      expect(statSync(next.repairs[0].kept).size).toBe(length);
    }
    expect(wholeAt).toEqual(wholeAt.toSorted((a, b) => a - b));
    expect(wholeAt.at(-1)).toBeGreaterThan(SAVES.length / 2);
  });

  it.each([
    ['cut to nothing', (path) => truncateSync(path)],
    ['cut in half', (path) => truncateSync(path, 16 * PAGE)],
    ['removed', remove],
  ])('the log of a killed server is salvaged if its database is %s', async (_, harm) => {
    const { store, path, repairs } = afterKill((await inUse()).data);
    harm(path);
    expect(await store.take('LIVE')).toMatchObject({ snapshotJson: '1' });
    expect(existsSync(`${repairs[0].kept}-wal`)).toBe(true);
  });

  it('what a killed first start or a killed server leaves is no loss', async () => {
    const first = serving();
    for (const name of ['holdline.lock', 'holdline.db.partial', 'holdline.db.partial-journal'])
      writeFileSync(join(first.data, name), '');
    await fill(first.store);
    const second = afterKill(first.data);
    expect([await fatesIn(second.store), first.repairs, second.repairs]).toEqual([ALL_WHOLE, [], []]);
  });

  it('a rebuild that was killed between its two renames is finished', async () => {
    const { store, path, data } = await inUse();
    await store.close();
    renameSync(path, `${path}.rebuilt`);
    expect(await fatesIn(serving(data).store)).toEqual(ALL_WHOLE);
  });

  it('a link in the place of the database is followed, and stays a link', async () => {
    const [elsewhere, data] = [scratchFolder(), scratchFolder()];
    symlinkSync(join(elsewhere, 'holdline.db'), join(data, 'holdline.db'));
    const { store, repairs } = serving(data);
    await fill(store);
    await expect(serving(elsewhere).store.open()).rejects.toThrow(/Another Holdline server/);
    expect([await fatesIn(afterKill(elsewhere).store), repairs]).toEqual([ALL_WHOLE, []]);
    expect(readlinkSync(join(data, 'holdline.db'))).toBe(join(elsewhere, 'holdline.db'));
  });

  it('a lock file that is of no use is replaced', async () => {
    const { store, data } = serving();
    writeFileSync(join(data, 'holdline.lock'), 'Not a database. '.repeat(100));
    await store.open();
    await expect(serving(data).store.open()).rejects.toThrow(/Another Holdline server/);
  });
});

// Windows can't remove or rename a file that is open.
it.skipIf(!existsSync('/proc/self/fd'))('no file stays open after a migration, repair, backup or restore', async () => {
  const root = scratchFolder();
  const held = () =>
    readdirSync('/proc/self/fd')
      .map((name) => `/proc/self/fd/${name}`)
      .flatMap((link) => (existsSync(link) ? readlinkSync(link) : []))
      .filter((path) => path.startsWith(root));
  const [data, temporary, file] = ['data', 'tmp', 'backup.db'].map((name) => join(root, name));
  mkdirSync(temporary);
  const { store, path } = serving(data);
  vi.stubEnv('TMPDIR', temporary);
  onTestFinished(() => vi.unstubAllEnvs());
  await fill(store);
  expect(held()).toContain(path);
  await store.close();
  await backUp({ data }, file);
  zeroPage(path, 3);
  await backUp({ data }, `${file}2`);
  expect(await restore(file, { data }, true)).toMatchObject({ copied: SAVES.length, repairs: [{}] });
  const newer = new SqliteBackend(path, 1000, [...SQLITE_STEPS, 'CREATE TABLE more (a)']);
  await newer.open();
  newer.close();
  await expect(restore(path, { data }, false)).rejects.toThrow(/newer Holdline/);
  expect([held(), readdirSync(temporary)]).toEqual([[], []]);
});
