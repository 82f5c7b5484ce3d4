import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { PACK_VERSION } from '@holdline/shared/content/pack-version';
import { scratchFolder } from '../content/testing/scratch-pack.ts';
import { Damaged, packText, unpackText } from './backends/encoding.ts';
import { DEFAULT_RETENTION } from './limits.ts';
import { PACK_STEPS, upgradedPack } from './stored-pack.ts';
import { connect } from './testing/open-store.ts';
import { packFields, typeErrorsOf } from './testing/pack-type.ts';
import { runSql } from './testing/places.ts';
import { packOf, unloaded } from './testing/saves.ts';

const FIXTURES = join(import.meta.dirname, '../../../../e2e/fixtures');
const VERSIONS = Array.from({ length: PACK_VERSION }, (_, index) => index + 1);
const fixture = (name) => readFileSync(join(FIXTURES, name), 'utf8');

function storedIn(data) {
  const [{ bytes }] = runSql(data, "SELECT bytes FROM files WHERE name LIKE 'pack/%'");
  return JSON.parse(unpackText(new Uint8Array(bytes)));
}

/** A store that has a pack with one picture, whose record is then replaced by this text. */
async function storeHolding(text) {
  const data = scratchFolder();
  const store = await connect({ data });
  await store.putPack(packOf('p', 'a.png'));
  await store.save([unloaded('A')]);
  runSql(data, "UPDATE files SET bytes = ? WHERE name = 'pack/p'", packText(text));
  return store;
}

describe('a stored pack', () => {
  it('has the fields that were recorded for its version', () => {
    const advice = 'The type Pack has changed. Follow the steps under "A pack rule" in docs/extending.md';
    expect(packFields(), advice).toEqual(fixture(`stored-packs/v${PACK_VERSION}-fields.txt`).trim().split(/\r?\n/));
    expect(Object.keys(PACK_STEPS).map(Number), advice).toEqual(VERSIONS);
  });

  it('is written with its version', async () => {
    const data = scratchFolder();
    await (await connect({ data })).putPack(packOf('p'));
    expect(storedIn(data).version).toBe(PACK_VERSION);
  });

  it("from the first release, which has no version, opens as a Pack of today's", async () => {
    const data = scratchFolder();
    cpSync(join(FIXTURES, 'data-v1'), data, { recursive: true });
    const stored = storedIn(data);
    expect(stored).not.toHaveProperty('version');
    const { pack } = await (await connect({ data })).loadPack(stored.pack.hash);
    expect([typeErrorsOf(pack), pack.hash]).toEqual([[], stored.pack.hash]);
    expect(typeErrorsOf({ ...pack, rules: { ...pack.rules, income: undefined } })).toEqual([
      expect.stringContaining("'income' is missing"),
    ]);
  });

  it.each(VERSIONS)("of version %i opens as a Pack of today's", async (version) => {
    const text = fixture(`stored-packs/v${version}.json`);
    const stored = JSON.parse(text);
    const pack = await (await storeHolding(text)).pack('p');
    expect([stored.version, typeErrorsOf(pack), pack.hash]).toEqual([version, [], stored.pack.hash]);
  });

  it('goes through the steps after its own version, in order', () => {
    const steps = { 1: (pack) => [...pack, 'one'], 2: (pack) => [...pack, 'two'] };
    expect(upgradedPack({ pack: [], media: [] }, steps)).toEqual(['one', 'two']);
    expect(upgradedPack({ version: 1, pack: [], media: [] }, steps)).toEqual(['two']);
  });

  it('from a newer version is refused by name, and keeps its pictures', async () => {
    const store = await storeHolding(JSON.stringify({ version: PACK_VERSION + 1, pack: {}, media: ['a.png'] }));
    await expect(store.loadPack('p')).rejects.toThrow(Damaged);
    await expect(store.pack('p')).rejects.toThrow(/newer Holdline/);
    await store.prune(DEFAULT_RETENTION, Date.now() + 2 * 3_600_000);
    expect(Buffer.from(await store.media('a.png')).toString()).toBe('of a.png');
  });
});
