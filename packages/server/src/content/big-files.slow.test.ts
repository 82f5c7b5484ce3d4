import { execFileSync } from 'node:child_process';
import { expect, it } from 'vitest';
import { checkEdited, writePack } from './testing/scratch-pack.ts';
import { dataFile, MAP, point, smallPack } from './testing/small-pack.ts';

/** The errors of each pack, from a process with a heap of 512 MB. */
function errorsInSmallHeap(dirs) {
  const script = `
    import { checkPack } from ${JSON.stringify(new URL('load-pack.ts', import.meta.url))};
    console.log(JSON.stringify(process.argv.slice(1).map((dir) => checkPack(dir).errors)));`;
  const flags = ['--max-old-space-size=512', '--import', 'tsx', '--input-type=module'];
  return JSON.parse(execFileSync(process.execPath, [...flags, '--eval', script, ...dirs], { encoding: 'utf8' }));
}

it('a file of 30 MB that would fill a heap of 512 MB is refused', () => {
  const [tileset, template] = ['assets/maps/set', 'assets/maps/template'];
  const cases = [
    [MAP, '{"layers":[{"objects":[', '{},', ']}]}', 'objects'],
    [MAP, '{"layers":[', '{},', ']}', 'layers'],
    [MAP, '<map>', '<group/>', '</map>', 'layers'],
    [MAP, '<map>', '<a/>', '</map>', 'elements'],
    [tileset, '{"tiles":[', '{},', ']}', 'tile descriptions'],
    [tileset, '<tileset>', '<tile/>', '</tileset>', 'tile descriptions'],
    [template, '{"object":{"properties":[', '{},', ']}}', 'properties'],
    [dataFile('status_data'), '{"a":[', '{},', ']}', 'objects and lists'],
    [dataFile('status_data'), '{"a":[', '0,', ']}', 'values'],
  ];
  const dirs = cases.map(([path, start, item, end]) => {
    const { files, map, objects } = smallPack();
    if (path === tileset) map.tilesets.push({ firstgid: 9, source: 'set' });
    if (path === template) objects.push({ id: 9, template: 'template' });
    return writePack({ ...files, [path]: start + item.repeat(30e6 / item.length) + end });
  });
  expect(errorsInSmallHeap(dirs)).toEqual(
    cases.map(([path, , , , what]) => [expect.stringContaining(`${path}: it has too many ${what} to be read`)]),
  );
}, 90_000);

it('a file is read if it fits in memory, however odd', () => {
  const { errors } = checkEdited(({ map }) => (map.layers = map.layers.concat(Array(60_000).fill({ type: 'group' }))));
  expect(errors).toEqual([]);
});

it('XML entities count toward the size of a file', () => {
  const xml = `<!DOCTYPE map [<!ENTITY a "${'a'.repeat(99_999)}">]><map>${'&a;'.repeat(400)}</map>`;
  const { errors } = checkEdited(({ files }) => (files[MAP] = xml));
  expect(errors).toEqual([expect.stringContaining('its entities take it past the limit of 32 MB')]);
});

it('a map is refused at the first spot too many, and hidden spots do not count', () => {
  const spots = (more) =>
    Array.from({ length: 1999 }, (_, n) => ({ ...point(10 + n, 0, 0, { place: 'range' }), ...more }));
  // An object that is never read has no error.
  const { errors } = checkEdited(({ objects }) => objects.push(...spots({}), { id: 9000, x: 'bad' }));
  expect(errors).toEqual([`${MAP}: it has more spots than the limit of 2,000.`]);
  expect(checkEdited(({ objects }) => objects.push(...spots({ visible: false }))).level.spots).toHaveLength(2);
});

it('a map is refused at the first waypoint too many', () => {
  const waypoints = Array.from({ length: 9998 }, (_, n) => point(10 + n, 0, 0, { next: 3 }));
  const { errors } = checkEdited(({ objects }) => objects.push(...waypoints, { id: 20_000, x: 'bad' }));
  expect(errors).toEqual([`${MAP}: it has more waypoints than the limit of 10,000.`]);
});

it.each([
  ['a list in a data file', ({ guard }) => (guard.effects = Array(50_000).fill(0))],
  ['a list in a tileset', ({ map }) => (map.tilesets[0].tiles = Array(50_000).fill({ id: -1 }))],
  ['objects with no id', ({ map }) => (map.layers[1].objects = Array.from({ length: 2000 }, (_, n) => ({ id: -n })))],
])('reading stops when %s has filled the list of errors', (_what, edit) => {
  const { errors, draft } = checkEdited(edit);
  expect(errors).toHaveLength(1001);
  expect(errors.at(-1)).toBe('Only the first 1,000 are listed.');
  expect(draft).toBeNull();
});

it('a hidden object may have any number of faults', () => {
  const objects = [{ id: 9, polygon: Array(20_000).fill({}) }];
  expect(checkEdited(({ map }) => map.layers.push({ type: 'objectgroup', visible: false, objects })).errors).toEqual(
    [],
  );
});
