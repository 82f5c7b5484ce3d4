import { closeSync, openSync, writeSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { onTestFinished } from 'vitest';
import { scratchFolder } from '../../content/testing/scratch-pack.ts';
import { BackendStore } from '../backend-store.ts';
import { firstLease } from '../backends/backend.ts';
import { SqliteBackend } from '../backends/sqlite/sqlite-backend.ts';
import { Damaged } from '../backends/encoding.ts';
import { databasePath } from '../location.ts';
import { ended, segment, unloaded } from './saves.ts';

export const PAGE = 4096;

/** A store that is opened as a server's is, and the repairs that it has told of. */
export function serving(data = scratchFolder()) {
  const path = databasePath({ data });
  const backend = new SqliteBackend(path, 60_000);
  backend.claim();
  const store = new BackendStore(backend);
  const repairs = [];
  store.onRepair((repair) => repairs.push(repair));
  onTestFinished(() => store.close());
  return { store, repairs, data, path };
}

/** Bytes that don't compress, and are the same each time. */
function noise(seed, length) {
  return Buffer.from(Array.from({ length }, () => (seed = (seed * 48271) % 2147483647) & 255));
}

export const PACK = {
  pack: { hash: 'p', text: noise(7, 5000).toString('hex') },
  assets: new Map([['a.png', noise(8, 9000)]]),
};

/** Every third match has ended. Some rows fill several pages, and others share one. */
export const SAVES = Array.from({ length: 18 }, (_, index) => {
  const code = `MATCH${index}`;
  const chunks = [[0, Buffer.concat([segment(index), noise(index + 1, index % 6 === 0 ? 6000 : 900)])]];
  const snapshotJson = JSON.stringify(noise(index + 100, index % 6 === 1 ? 9000 : 900).toString('hex'));
  return index % 3 === 0 ? ended(firstLease(code), {}, { chunks }) : unloaded(code, { chunks, snapshotJson });
});

export async function fill(store) {
  await store.putPack(PACK);
  await store.save(SAVES);
  // This waits for the ended matches' recordings to be compressed.
  await store.replay('MATCH0');
}

/** Reads all of a match, and compares it with what was saved. It throws if anything is there but wrong. */
async function fateOf(store, { code, contents, chunks }) {
  const attempt = async (read) => {
    try {
      return (await read()) ?? 'unknown';
    } catch (error) {
      if (error instanceof Damaged) return 'damaged';
      throw error;
    }
  };
  const same = (isSame) => {
    if (!isSame) throw new Error(`${code} came back changed`);
    return 'whole';
  };
  const save = await attempt(async () => {
    if (contents.status === 'ended') {
      const result = await store.result(code);
      return result && same(JSON.stringify(result) === JSON.stringify(contents.result));
    }
    const taking = await store.take(code);
    if (taking.outcome === 'unknown') return null;
    await store.release(taking.lease);
    return same(taking.snapshotJson === contents.snapshotJson);
  });
  const replay = await attempt(async () => {
    const file = await store.replay(code);
    return file && same(gunzipSync(file).includes(chunks[0][1]));
  });
  return save === 'whole' && replay !== 'whole' ? `replay ${replay}` : save;
}

export async function fatesIn(store) {
  const fates = {};
  for (const save of SAVES) fates[save.code] = await fateOf(store, save);
  return fates;
}

export const ALL_WHOLE = Object.fromEntries(SAVES.map(({ code }) => [code, 'whole']));

export function zeroPage(path, number) {
  const file = openSync(path, 'r+');
  writeSync(file, Buffer.alloc(PAGE), 0, PAGE, (number - 1) * PAGE);
  closeSync(file);
}
