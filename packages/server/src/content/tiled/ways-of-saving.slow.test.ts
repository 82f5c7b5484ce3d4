import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { needMonsterWar, needProgram } from '../../../../../testing/needs.ts';
import { checkPack } from '../load-pack.ts';
import { summarise } from '../summary.ts';
import { playedHash } from '../testing/played-hash.ts';
import { allObjects, runTiled, toBase64, toInfinite } from '../testing/resave.ts';
import { copyPack, writeFiles, writePack } from '../testing/scratch-pack.ts';
import { showcasePack } from '../testing/showcase.ts';
import { dataFile, MAP } from '../testing/small-pack.ts';

const hasTiled = needProgram('tiled');
const monsterWar = needMonsterWar();

function outcomeOf(dir) {
  const checked = checkPack(dir);
  expect(checked.errors).toEqual([]);
  return { check: summarise(checked), match: playedHash(checked.loaded.pack), pack: checked.loaded.pack };
}

function saved(edit = () => {}) {
  const parts = showcasePack();
  edit(parts.map, parts.files);
  return writePack(parts.files);
}

/** Has Tiled export a level's map, points the level at the result, and gives its text. */
function exportMap(dir, name, flags = []) {
  const levels = JSON.parse(readFileSync(join(dir, dataFile('level_config')), 'utf8'));
  const target = `assets/maps/${name}`;
  runTiled(
    'tiled',
    [...flags, '--export-map', name.endsWith('.tmx') ? 'tmx' : 'json', levels[0].map_path, target],
    dir,
  );
  levels[0].map_path = target;
  writeFiles(dir, { [dataFile('level_config')]: levels });
  return readFileSync(join(dir, target), 'utf8');
}

function renameKey(holder, from, to) {
  holder[to] = holder[from];
  delete holder[from];
}

const PERCH_XML = `<?xml version="1.0" encoding="UTF-8"?>
<template>
 <tileset firstgid="1" source="../sets/props.tsj"/>
 <object gid="3" width="48" height="21"><properties><property name="place" value="range"/></properties></object>
</template>`;

const WAYS = {
  'plain base64': (map) => toBase64(map, ''),
  zlib: (map) => toBase64(map, 'zlib'),
  gzip: (map) => toBase64(map, 'gzip'),
  zstd: (map) => toBase64(map, 'zstd'),
  infinite: (map) => toInfinite(map),
  'infinite and zstd': (map) => (toInfinite(map), toBase64(map, 'zstd')),
  'an XML template': (map, files) => {
    files['assets/maps/templates/perch.tx'] = PERCH_XML;
    for (const object of allObjects(map)) object.template &&= 'templates/perch.tx';
  },
  'links as ints, as before Tiled 1.4': (map) => {
    map.version = 1.2;
    for (const link of allObjects(map).flatMap(({ properties = [] }) => properties))
      if (link.type === 'object') link.type = 'int';
  },
};

/** What Tiled 1.8 cannot open or does not write. */
const OTHER_WAYS = {
  '"class", as in Tiled 1.9': (map) => allObjects(map).forEach((object) => renameKey(object, 'type', 'class')),
  'a list of links, as in Tiled 1.12': (map) => {
    const fork = allObjects(map).find(({ id }) => id === 2);
    fork.properties = [{ name: 'next', type: 'list', value: [4, 3].map((value) => ({ type: 'object', value })) }];
  },
  'Windows separators, a byte-order mark and CRLF': (map, files) => {
    for (const tileset of map.tilesets) tileset.source = tileset.source.replace('/', '\\');
    files[MAP] = `\ufeff${JSON.stringify(map, null, 1).replaceAll('\n', '\r\n')}`;
  },
};

describe('one level gives the same check, match and pack', () => {
  let known;
  const reference = () => (known ??= outcomeOf(saved()));

  it('and another level gives another match', () => {
    expect(reference().check).toMatchObject({ warnings: [], levels: [{ waypoints: 6, starts: 2, meleeSpots: 2 }] });
    const moved = outcomeOf(saved((map) => (allObjects(map).find(({ id }) => id === 1).x -= 40)));
    expect(moved.match).not.toBe(reference().match);
  });

  it.each(Object.entries({ ...WAYS, ...OTHER_WAYS }))('as JSON with %s', (_name, edit) => {
    expect(outcomeOf(saved(edit))).toEqual(reference());
  });

  it('with its tiles in negative chunks, though its layers then differ', () => {
    const { check, match, pack } = outcomeOf(saved((map) => toInfinite(map, -7)));
    expect(pack.levels[0].art.layers[0].cells[0].slice(0, 2)).toEqual([-7, -7]);
    expect([check, match]).toEqual([reference().check, reference().match]);
    expect(pack.levels[0].bounds).toEqual(reference().pack.levels[0].bounds);
  });

  describe.skipIf(!hasTiled)('when Tiled exports it', () => {
    it.each([
      ['CSV', undefined, 'encoding="csv"'],
      ['plain base64', WAYS['plain base64'], '<data encoding="base64">'],
      ['zlib', WAYS.zlib, 'compression="zlib"'],
      ['gzip', WAYS.gzip, 'compression="gzip"'],
      ['zstd', WAYS.zstd, 'compression="zstd"'],
      ['chunks', WAYS.infinite, '<chunk '],
      ['zstd chunks', WAYS['infinite and zstd'], 'compression="zstd"'],
      ['an XML template', WAYS['an XML template'], 'template="templates/perch.tx"'],
    ])('to XML with %s, and back to JSON', (_name, edit, sign) => {
      const dir = saved(edit);
      expect(exportMap(dir, 'saved.tmx')).toContain(sign);
      expect(outcomeOf(dir)).toEqual(reference());
      exportMap(dir, 'saved.json');
      expect(outcomeOf(dir)).toEqual(reference());
    });

    it.each(['saved.tmx', 'saved.tmj'])('to %s with tilesets embedded and templates detached', (name) => {
      const dir = saved();
      expect(exportMap(dir, name, ['--embed-tilesets', '--detach-templates', '--minimize'])).not.toContain('.tsj');
      expect(outcomeOf(dir)).toEqual(reference());
    });

    it('with its tilesets as XML', () => {
      const dir = saved((map) => map.tilesets.forEach((set) => (set.source = set.source.replace('.tsj', '.tsx'))));
      for (const { source } of showcasePack().map.tilesets) {
        const path = `assets/maps/${source}`;
        runTiled('tiled', ['--export-tileset', 'tsx', path, path.replace('.tsj', '.tsx')], dir);
      }
      expect(outcomeOf(dir)).toEqual(reference());
    });

    it('with negative chunks', () => {
      const dir = saved((map) => toInfinite(map, -7));
      expect(exportMap(dir, 'saved.tmx')).toContain('<chunk x="-16" y="-16"');
      expect(outcomeOf(dir)).toMatchObject({ check: reference().check, match: reference().match });
    });
  });
});

describe.skipIf(!hasTiled || !monsterWar)("Monster War's first level", () => {
  it.each([[[]], [['--embed-tilesets']]])('gives the same check and match as XML, exported with %j', (flags) => {
    const dir = copyPack(monsterWar);
    const { check, match } = outcomeOf(dir);
    exportMap(dir, 'saved.tmx', flags);
    expect(outcomeOf(dir)).toMatchObject({ check, match });
  });
});
