import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { needProgram } from '../../../../../testing/needs.ts';
import { loadPack } from '../load-pack.ts';
import { runTiled } from '../testing/resave.ts';
import { writePack } from '../testing/scratch-pack.ts';
import { MAP, point, properties, smallPack } from '../testing/small-pack.ts';

const PROJECT = 'game.tiled-project';
const typed = (id, type, values = {}) => ({ ...point(id, 100, 100, values), type });

it.skipIf(!needProgram('tiled'))('the spots are those of the map that Tiled exports with its classes resolved', () => {
  const { files, map, objects } = smallPack();
  // Where Tiled looks when it has no project open.
  const objectTypesFile = 'tiled/objecttypes.xml';
  const typeOf = (name, place) => `<objecttype name="${name}"><property name="place" default="${place}"/></objecttype>`;
  files[objectTypesFile] = `<objecttypes>${typeOf('Perch', 'range')}${typeOf('Post', 'melee')}</objecttypes>`;
  files[PROJECT] = { objectTypesFile };
  map.layers[1].visible = true;
  files['assets/maps/perch.tj'] = { type: 'template', object: typed(0, 'Perch') };
  Object.assign(map.tilesets[0], { imagewidth: 64, imageheight: 16, columns: 4 });
  map.tilesets[0].tiles = [
    { id: 1, type: 'Perch' },
    { id: 2, type: 'Perch', properties: properties({ place: 'melee' }) },
  ];
  const tile = (id, gid, type = '') => ({ id, gid, type, x: 100, y: 100, width: 16, height: 16 });
  objects.push(typed(6, 'Perch'), typed(7, 'perch'), typed(8, 'Perch', { place: 'melee' }));
  objects.push(tile(9, 2), tile(10, 3), tile(11, 2, 'Post'), { id: 12, x: 100, y: 100, template: 'perch.tj' });
  const dir = writePack(files);
  const spots = () => loadPack(dir).pack.levels[0].spots;

  const withProject = spots();
  expect(withProject.map(({ id }) => id)).toEqual([4, 5, 6, 8, 9, 10, 11, 12]);
  rmSync(join(dir, PROJECT));
  runTiled('tiled', ['--export-map', '--detach-templates', '--resolve-types-and-properties', 'json', MAP, MAP], dir);
  expect(spots()).toEqual(withProject);
});
