import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { needProgram } from '../../../../testing/needs.ts';
import { checkPack } from './load-pack.ts';
import { drawPreview } from './preview/preview.ts';
import { summarise } from './summary.ts';
import { runTiled, toBase64 } from './testing/resave.ts';
import { writeFiles, writePack } from './testing/scratch-pack.ts';
import { showcasePack } from './testing/showcase.ts';
import { dataFile, MAP } from './testing/small-pack.ts';

const settings = { seed: Number(process.env.FUZZ_SEED ?? 9), numRuns: Number(process.env.FUZZ_RUNS ?? 120) };

function richPack() {
  const { files, map } = showcasePack();
  Object.assign(files[dataFile('player_data')].guard, { skill: 'wall', on_hit: ['slow'], sounds: { hit: 'clang' } });
  files[dataFile('enemy_data')].blob.actions = ['dash'];
  Object.assign(files, {
    [dataFile('skill_data')]: { wall: { name: { en: 'Wall' }, def: 2, duration: 5, cooldown: 9, icon: 'spark' } },
    [dataFile('effect_data')]: { spark: { sprite_sheet: 'assets/figure.png', width: 16, height: 16 } },
    [dataFile('action_data')]: { dash: { trigger: 'hurt', targets: 'self', effect: 'rally' } },
    [dataFile('power_data')]: { bolt: { cost: 5, keys: [{ input: 'KeyQ', hold: 1 }] } },
    [dataFile('projectile_data')]: { dart: { total_flight_time: 1, splash: 5 } },
    [dataFile('rules')]: { stats_by_level: { base: 1 }, cost_by_rarity: [1, 2], party: [{ income: 1 }] },
    [dataFile('resource_mapping')]: { sound: { clang: 'clang.ogg' } },
  });
  return { files, map };
}

/** Each [parent, key] in a document, passing over the cells of tile layers. */
function slotsOf(value) {
  if (typeof value !== 'object' || value === null) return [];
  const keys = Object.keys(value).slice(0, Array.isArray(value) ? 12 : undefined);
  return keys.flatMap((key) => [[value, key], ...slotsOf(value[key])]);
}

const oddValue = fc.oneof(
  fc.constantFrom(undefined, null, true, false, 0, -1, 1, 2, 0.5, 1e6, 2 ** 31, 2 ** 32 - 1, 1e300, [], {}, [null]),
  fc.constantFrom('', '.', '..', 'assets', 'constructor', 'toString', '__proto__', 'route', 'group', MAP, 'a\0b'),
  fc.jsonValue({ maxDepth: 2 }),
);

function expectPackOrClearError(dir) {
  const checked = checkPack(dir);
  const { loaded, errors, warnings, draft } = checked;
  expect(loaded === null).toBe(errors.length > 0);
  for (const problem of [...errors, ...warnings]) {
    expect(problem).toMatch(/^(assets\/\S+|tileset ".*"|image layer ".*"): .*[.?…]$/);
    expect(problem).not.toMatch(/undefined|NaN|\[object|Invalid (input|key)|Cannot read prop|is not a function/);
  }
  expect(drawPreview(draft.levels, draft.assets)).not.toContain('"NaN');
  if (!loaded) return 'error';
  // JSON would turn NaN and Infinity into null.
  JSON.stringify(loaded.pack, (key, value) => {
    if (typeof value === 'number' && !Number.isFinite(value)) throw new Error(`${key} is ${value}`);
    return value;
  });
  for (const { routeLengths } of summarise(checked).levels) expect(routeLengths.length).toBeGreaterThan(0);
  return 'pack';
}

/** Tries `damage` on one file at a time, and gives the outcomes that occurred. */
function fuzz(dir, paths, arbitrary, damage) {
  const outcomes = new Set();
  const property = fc.property(
    fc.constantFrom(...paths),
    fc.array(arbitrary, { minLength: 1, maxLength: 3 }),
    (path, edits) => {
      const original = readFileSync(join(dir, path));
      writeFiles(dir, { [path]: damage(original, edits) });
      try {
        outcomes.add(expectPackOrClearError(dir));
      } finally {
        writeFiles(dir, { [path]: original });
      }
    },
  );
  fc.assert(property, settings);
  return [...outcomes].sort();
}

const position = fc.noBias(fc.nat());
const splice = fc.tuple(position, fc.nat(4), fc.oneof(fc.string({ maxLength: 3 }), fc.constantFrom(...'0189<>"A')));

function spliced(original, edits) {
  return edits.reduce((bytes, [at, removed, text]) => {
    const start = at % bytes.length;
    return Buffer.concat([bytes.subarray(0, start), Buffer.from(text), bytes.subarray(start + removed)]);
  }, original);
}

describe('a damaged pack ends in a pack or a clear error', () => {
  const documents = Object.keys(richPack().files).filter((path) => !path.endsWith('.png'));

  it.each([
    ['data files', documents.filter((path) => path.startsWith('assets/data'))],
    ['Tiled files', [MAP, MAP, MAP, ...documents.filter((path) => path.startsWith('assets/maps'))]],
  ])('when values in its %s change', (_name, paths) => {
    const outcomes = fuzz(writePack(richPack().files), paths, fc.tuple(position, oddValue), (original, edits) => {
      const document = JSON.parse(original);
      const slots = slotsOf(document);
      for (const [at, value] of edits) {
        const [parent, key] = slots[at % slots.length];
        parent[key] = value;
      }
      return document;
    });
    expect(outcomes).toEqual(['error', 'pack']);
  });

  it('when bytes of any file change', () => {
    const { files, map } = richPack();
    toBase64(map, 'zlib');
    expect(fuzz(writePack(files), Object.keys(files), splice, spliced)).toEqual(['error', 'pack']);
  });

  it.skipIf(!needProgram('tiled'))('when bytes of its XML and zstd change', () => {
    const { files, map } = richPack();
    toBase64(map, 'zstd');
    const xmlMap = (files[dataFile('level_config')][0].map_path = 'assets/maps/field.tmx');
    const dir = writePack(files);
    runTiled('tiled', ['--embed-tilesets', '--export-map', 'tmx', MAP, xmlMap], dir);
    expect(fuzz(dir, [xmlMap], splice, spliced)).toEqual(['error', 'pack']);
  });
});
