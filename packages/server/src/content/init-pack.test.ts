import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import Ajv from 'ajv';
import { describe, expect, it } from 'vitest';
import { DEFAULT_PACK_DIR } from './default-pack.ts';
import { initPack } from './init-pack.ts';
import { checkPack, loadPack } from './load-pack.ts';
import { RECIPES } from './testing/cookbook.ts';
import { scratchFolder, writePack } from './testing/scratch-pack.ts';
import { smallPack } from './testing/small-pack.ts';

function initialised() {
  const dir = join(scratchFolder(), 'new', 'my pack');
  initPack(dir);
  const read = (...path) => JSON.parse(readFileSync(join(dir, ...path), 'utf8'));
  const fits = (schemaPath, value) => new Ajv().validate(read(schemaPath), value);
  return { dir, read, fits };
}

describe('initPack', () => {
  it('writes the default pack, without its name and author', () => {
    const { loaded, warnings, info } = checkPack(initialised().dir);
    expect(info).toEqual({});
    expect(warnings).toEqual([]);
    expect(loaded.pack.hash).toBe(loadPack(DEFAULT_PACK_DIR).pack.hash);
  });

  it('points editors from each data file to a schema that it fits', () => {
    const { dir, read, fits } = initialised();
    const associations = read('.vscode/settings.json')['json.schemas'];
    for (const name of readdirSync(join(dir, 'assets/data'))) {
      const data = read('assets/data', name);
      const { url } = associations.find(({ fileMatch }) => fileMatch[0].endsWith(name));
      expect(fits(url, data), name).toBe(true);
      if (!Array.isArray(data)) expect(join('assets/data', data.$schema)).toBe(join(url));
    }
  });

  it('writes schemas that catch a typo, and allow a part of a built-in entry', () => {
    const { fits } = initialised();
    const { guard } = smallPack();
    const fitsClasses = (change) => fits('schemas/player_data.schema.json', { guard: { ...guard, ...change } });
    expect([{}, { hp: -1 }, { hpp: 1 }, { type: 'mele' }].map(fitsClasses)).toEqual([true, false, false, false]);
    expect([{ skill: null }, { hp: null }].map(fitsClasses)).toEqual([true, false]);
    expect(fits('schemas/power_data.schema.json', { bolt: null, mine: null })).toBe(true);
    expect(fits('schemas/combo_data.schema.json', { firestorm: { multiplier: 3 } })).toBe(true);
    expect(fits('schemas/combo_data.schema.json', { other: { multiplier: 3 } })).toBe(false);
  });

  it('writes schemas that know the keys of actions, and need no others beside "extends"', () => {
    const { fits } = initialised();
    for (const file of new Set(Object.values(RECIPES).flatMap(Object.keys))) {
      const entries = Object.assign({}, ...Object.values(RECIPES).map((recipe) => recipe[file]));
      expect(fits(`schemas/${file}.schema.json`, entries), file).toBe(true);
    }
    const fitsStep = (step) => fits('schemas/action_data.schema.json', { a: { trigger: 'hit', do: [step] } });
    const steps = [
      { push: 5, to: { who: 'foes' } },
      { psuh: 5 },
      { push: 5, to: { who: 'foe' } },
      { heal: { attk: 1 } },
    ];
    expect(steps.map(fitsStep)).toEqual([true, false, false, false]);
    expect(fits('schemas/enemy_data.schema.json', { imp: { hp: 5 } })).toBe(false);
  });

  it('fills an empty folder, and leaves alone one that has a file', () => {
    const [empty, used] = [scratchFolder(), writePack({ '.notes': 'mine' })];
    initPack(empty);
    expect(checkPack(empty).errors).toEqual([]);
    expect(() => initPack(used)).toThrow(/not an empty folder/);
    expect(() => initPack(join(used, '.notes'))).toThrow(/not an empty folder/);
    expect(() => initPack(join(used, '.notes', 'inner'))).toThrow(/Cannot write the pack/);
    expect(readdirSync(used)).toEqual(['.notes']);
  });
});
