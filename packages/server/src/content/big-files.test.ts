import { describe, expect, it } from 'vitest';
import { checkEdited } from './testing/scratch-pack.ts';
import { dataFile, MAP, point } from './testing/small-pack.ts';

describe('a file with too much in it is refused as it is parsed', () => {
  // Each is cut short, so only a refusal that comes before its end can name the limit.
  it.each([
    [MAP, '{"layers":[{"objects":[', '{},', 750_001, 'objects than the limit of 750,000'],
    [MAP, '{"layers":[', '{},', 50_001, 'layers than the limit of 50,000'],
    [MAP, '{"tilesets":[{"tiles":[', '{},', 250_001, 'tile descriptions than the limit of 250,000'],
    [MAP, '<map>', '<group/>', 50_001, 'layers than the limit of 50,000'],
    [MAP, '<map><tileset>', '<tile/>', 250_001, 'tile descriptions than the limit of 250,000'],
    [MAP, '<map>', '<a/>', 3_000_000, 'elements than the limit of 3,000,000'],
    [MAP, `<!DOCTYPE map [<!ENTITY a "${'a'.repeat(99_999)}">]><map>`, '&a;', 400, 'entities take it past the limit'],
    [dataFile('status_data'), '{"a":[', '[],', 2_500_000, 'objects and lists than the limit of 2,500,000'],
    [dataFile('status_data'), '{"a":[', '0,', 8_000_000, 'values than the limit of 8,000,000'],
  ])('case %#', (path, start, item, times, message) => {
    const { errors } = checkEdited(({ files }) => (files[path] = start + item.repeat(times)));
    expect(errors).toEqual([expect.stringContaining(message)]);
  });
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
