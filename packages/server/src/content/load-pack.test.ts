import { mkdirSync, symlinkSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { UserError } from '../user-error.ts';
import { DEFAULT_PACK_DIR } from './default-pack.ts';
import { checkPack, loadPack } from './load-pack.ts';
import { LIMITS } from './reading/limits.ts';
import { png } from './testing/pictures.ts';
import { checkEdited, scratchFolder, writeFiles, writePack } from './testing/scratch-pack.ts';
import { dataFile, MAP, smallPack } from './testing/small-pack.ts';

describe('a valid pack', () => {
  it('is what the default pack is, with no warnings', () => {
    const { errors, warnings } = checkPack(DEFAULT_PACK_DIR);
    expect([...errors, ...warnings]).toEqual([]);
  });

  it('is plain JSON', () => {
    const { pack } = loadPack(DEFAULT_PACK_DIR);
    expect(JSON.parse(JSON.stringify(pack))).toStrictEqual(pack);
  });

  it('needs only three data files and a map', () => {
    const { errors, warnings, level } = checkEdited(() => {});
    expect([...errors, ...warnings]).toEqual([]);
    expect(level).toMatchObject({ starts: [1], startingCredits: 10, bounds: { x: 0, y: 0, width: 320, height: 256 } });
  });

  it('holds the bytes of only the files that it refers to, as they were when it loaded', () => {
    const { files } = smallPack();
    const dir = writePack({ ...files, 'assets/unused.png': png(2, 2) });
    const { pack, assets } = loadPack(dir);
    writeFileSync(join(dir, 'assets/figure.png'), png(64, 32));
    expect([...assets]).toEqual([[pack.classes.guard.sprite.image, files['assets/figure.png']]]);
    expect(loadPack(dir).pack.hash).not.toBe(pack.hash);
  });

  it('has the same hash in any folder, and another after a number changes', () => {
    const { hash } = checkEdited(() => {}).pack;
    expect(checkEdited(() => {}).pack.hash).toBe(hash);
    expect(checkEdited(({ blob }) => blob.hp++).pack.hash).not.toBe(hash);
  });
});

describe('a broken pack', () => {
  it('has every problem listed at once, even within one entry', () => {
    const { files, guard, blob, wave, objects } = smallPack();
    Object.assign(guard, { hp: -1, skill: 'shield' });
    delete guard.animation.attack;
    blob.speed = 'fast';
    Object.assign(wave, { spawn_interval: -2, enemy_types: { blub: 1 } });
    objects[1].properties[0].value = 99;
    const dir = writePack(files);
    expect(checkPack(dir).errors.map((error) => error.split(': ').slice(0, 2).join(' '))).toEqual([
      'assets/data/player_data.json guard.skill',
      'assets/data/player_data.json guard.hp',
      'assets/data/player_data.json guard.animation.attack',
      'assets/data/enemy_data.json blob.speed',
      'assets/maps/field.tmj object 2',
      'assets/data/level_config.json [0].waves[0].enemy_types.blub',
      'assets/data/level_config.json [0].waves[0].spawn_interval',
    ]);
    expect(() => loadPack(dir)).toThrow(UserError);
    expect(() => loadPack(dir)).toThrow(/has 7 errors:\n {2}assets\/data\/player_data.json: guard.skill/);
  });

  it('does not blame the files that refer to an unreadable one', () => {
    const { errors } = checkEdited(({ files }) => (files[dataFile('enemy_data')] = '{"blob": '));
    expect(errors).toEqual([expect.stringMatching(/^assets\/data\/enemy_data.json: line 1, column 10: invalid JSON/)]);
  });

  it('is told of a file that seems misnamed', () => {
    const { errors, warnings } = checkEdited(({ files }) => {
      files['assets/data/enemy_data.json.txt'] = files[dataFile('enemy_data')];
      files[dataFile('skills_data')] = {};
      delete files[dataFile('enemy_data')];
    });
    expect(errors).toEqual([expect.stringMatching(/enemy_data.json: is missing.*"enemy_data.json.txt"/)]);
    expect(warnings).toEqual([expect.stringMatching(/skill_data.json: .*"skills_data.json"/)]);
  });

  it('has its list of problems cut off at the limit', () => {
    const { errors } = checkEdited(({ guard }) => (guard.effects = Array(1500).fill('nothing')));
    expect([errors.length, errors.at(-1)]).toEqual([1001, 'Only the first 1,000 are listed.']);
  });

  it('is one whose levels repeat a large map past the limit', () => {
    const { errors } = checkEdited(({ files, level, map }) => {
      Object.assign(map.layers[0], { width: 200, height: 200, data: Array(40_000).fill(1) });
      files[dataFile('level_config')] = Array(200).fill(level);
    });
    expect(errors).toEqual([expect.stringMatching(/level_config.json: \[\d+\]: .* past their limit of 64 MB/)]);
  });

  it('cannot put control characters on the terminal', () => {
    const { warnings } = checkEdited(({ guard }) => (guard['\u001b[2J\nok'] = 1));
    expect(warnings).toEqual([expect.stringContaining('guard.\\u001b[2J\\nok: this key is unknown')]);
  });
});

describe('the folder argument', () => {
  it('points from a part of a pack, or the folder around it, to the pack', () => {
    const outer = scratchFolder();
    const dir = writeFiles(join(outer, 'mine'), smallPack().files);
    for (const wrong of [outer, join(dir, 'assets'), join(dir, 'assets/data'), join(dir, MAP)])
      expect(checkPack(wrong).errors).toEqual([expect.stringContaining(`Did you mean "${dir}"?`)]);
  });

  it('explains an empty name, a missing folder and an empty folder', () => {
    const empty = scratchFolder();
    expect(checkPack('').errors).toEqual([expect.stringContaining('No folder was given')]);
    expect(checkPack(join(empty, 'nope')).errors).toEqual([expect.stringContaining('There is no folder')]);
    expect(checkPack(empty).errors).toEqual([expect.stringContaining('is not a pack')]);
  });
});

describe('paths', () => {
  const sheetAt = (written, stored) =>
    checkEdited(({ files, guard }) => {
      guard.sprite_sheet = written;
      if (stored) files[stored] = png(64, 16);
    });

  it.each([
    ['Windows separators', 'assets\\art\\hero.png', 'assets/art/hero.png'],
    ['dots that stay inside', './assets/maps/../hero.png', 'assets/hero.png'],
    ['any script', 'assets/英雄 (1).PNG', 'assets/英雄 (1).PNG'],
    ['accents as macOS stores them', 'assets/h\u00e9ros.png', 'assets/he\u0301ros.png'],
  ])('may use %s', (_name, written, stored) => {
    const { warnings, pack } = sheetAt(written, stored);
    expect(warnings).toEqual([]);
    expect(pack.classes.guard.sprite.image).toMatch(/^[\da-f]{16}\.png$/);
  });

  it('find a file whose letter case differs, and say so', () => {
    const { warnings, pack } = sheetAt('assets/Art/hero.png', 'assets/art/Hero.png');
    expect(warnings).toEqual([expect.stringMatching(/guard.sprite_sheet: .* letter case .* "assets\/art\/Hero.png"/)]);
    expect(pack.classes.guard.sprite.image).not.toBeNull();
  });

  it('give a missing picture a placeholder and a near match', () => {
    const { warnings, pack } = sheetAt('assets/figur.png');
    expect(warnings).toEqual([expect.stringMatching(/guard.sprite_sheet: .* is missing.* Did you mean "figure.png"/)]);
    expect(pack.classes.guard.sprite.image).toBeNull();
  });

  it('cannot publish a file that is not a picture', () => {
    expect(sheetAt('notes.txt', 'notes.txt').errors).toEqual([expect.stringContaining('"notes.txt" is not a picture')]);
  });

  it('explain a single backslash that JSON took for an escape', () => {
    expect(sheetAt('assets\textures\tile.png').errors).toEqual([expect.stringContaining('has a single backslash')]);
  });

  it.each(['../x.png', 'assets/../../x.png', '..\\x.png', '/x.png', 'C:\\x.png', '\\\\host\\x.png', 'file:///x.png'])(
    'cannot leave the pack by %s',
    (written) => {
      expect(sheetAt(written).errors).toEqual([expect.stringMatching(/guard.sprite_sheet: .* is outside the pack/)]);
    },
  );

  it.each([
    ['a map', ({ level }) => (level.map_path = '../field.tmj')],
    ['a tileset', ({ map }) => (map.tilesets = [{ firstgid: 1, source: '../../../set.tsj' }])],
    ["a tileset's picture", ({ map }) => (map.tilesets[0].image = '../../../x.png')],
    ['a template', ({ objects }) => objects.push({ id: 9, template: '../../../x.tx' })],
    ['an image layer', ({ map }) => map.layers.push({ type: 'imagelayer', image: '../../../x.png' })],
    ['a sound', ({ files }) => (files[dataFile('resource_mapping')] = { sound: { hit: '../x.ogg' } })],
  ])('cannot leave the pack for %s', (_name, edit) => {
    expect(checkEdited(edit).errors).toEqual([expect.stringContaining('is outside the pack')]);
  });

  it('follow links inside the pack, and none that leave it', () => {
    const outer = writePack({ 'pack-private/x.png': png(64, 16) });
    const { files, guard } = smallPack();
    const dir = join(outer, 'pack');
    mkdirSync(dir);
    symlinkSync(join(outer, 'pack-private/x.png'), join(dir, 'file.png'));
    symlinkSync(join(outer, 'pack-private'), join(dir, 'folder'));
    symlinkSync(join(dir, 'assets/figure.png'), join(dir, 'inside.png'));
    const errorsFor = (path) => {
      guard.sprite_sheet = path;
      return checkPack(writeFiles(dir, files)).errors;
    };
    expect(errorsFor('file.png')).toEqual([expect.stringContaining('a link to somewhere outside the pack')]);
    expect(errorsFor('folder/x.png')).toEqual([expect.stringContaining('a link to somewhere outside the pack')]);
    expect(errorsFor('inside.png')).toEqual([]);
  });

  it('refuse a file past the size limit', () => {
    const dir = writePack(smallPack().files);
    truncateSync(join(dir, MAP), LIMITS.fileBytes + 1);
    expect(checkPack(dir).errors).toEqual([expect.stringContaining('larger than the limit of 32 MB')]);
  });
});
