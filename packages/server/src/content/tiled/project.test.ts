import { describe, expect, it } from 'vitest';
import { checkEdited } from '../testing/scratch-pack.ts';
import { MAP, point, properties, route } from '../testing/small-pack.ts';

const PROJECT = 'game.tiled-project';
const classOf = (name, values, more = {}) => ({
  name,
  type: 'class',
  useAs: ['object', 'layer'],
  members: properties(values),
  ...more,
});
const perch = classOf('Perch', { place: 'range' }, { useAs: ['property', 'object', 'tile'] });

/** Gives the kind of each spot that `added` makes, by id. */
function check(propertyTypes, added, edit?) {
  const checked = checkEdited((parts) => {
    parts.files[PROJECT] = { folders: ['.'], propertyTypes };
    parts.objects.push(...added);
    edit?.(parts);
  });
  const spots = checked.level?.spots.filter(({ id }) => id > 5).map(({ id, kind }) => [id, kind]);
  return { ...checked, kinds: Object.fromEntries(spots ?? []) };
}
const typed = (id, type, values = {}) => ({ ...point(id, 100, 100, values), type });

describe("a class's defaults in the Tiled project", () => {
  it("come last, after the object's own properties, its template's and its tile's", () => {
    const added = [
      typed(6, 'Perch'),
      { ...point(7, 0, 0), class: 'Perch' },
      typed(8, 'Perch', { place: 'melee' }),
      { id: 9, x: 100, y: 100, template: 'perch.tj' },
      { id: 10, x: 100, y: 100, template: 'gate.tj' },
      { id: 11, x: 100, y: 100, gid: 1 },
      { id: 12, x: 100, y: 100, gid: 2 },
    ];
    const { kinds, warnings } = check([perch], added, ({ files, map }) => {
      files['assets/maps/perch.tj'] = { object: typed(0, 'Perch') };
      files['assets/maps/gate.tj'] = { object: typed(0, 'Perch', { place: 'melee' }) };
      map.layers.shift();
      map.tilesets[0].tiles = [
        { id: 0, type: 'Perch' },
        { id: 1, type: 'Perch', properties: properties({ place: 'melee' }) },
      ];
    });
    expect(warnings).toEqual([]);
    expect(kinds).toEqual({
      6: 'ranged',
      7: 'ranged',
      8: 'melee',
      9: 'ranged',
      10: 'melee',
      11: 'ranged',
      12: 'melee',
    });
  });

  it('need the exact name, and a class that is for objects', () => {
    const types = [
      perch,
      classOf('Floor', { place: 'range' }, { useAs: ['layer'] }),
      classOf('Value', { place: 'range' }, { useAs: undefined }),
    ];
    expect(check(types, [typed(6, 'perch'), typed(7, 'Floor'), typed(8, 'Value'), typed(9, 'Perch')]).kinds).toEqual({
      9: 'ranged',
    });
  });

  it('reach an XML template whose class has a decomposed accent', () => {
    const name = 'Perché'.normalize('NFD');
    const edit = ({ files }) => (files['assets/maps/perch.tx'] = `<template><object type="${name}"/></template>`);
    const { kinds } = check([classOf(name, { place: 'range' })], [{ id: 6, template: 'perch.tx' }], edit);
    expect(kinds).toEqual({ 6: 'ranged' });
  });

  it('may be an enum that is saved as a number, as may the property itself', () => {
    const kind = { name: 'Kind', type: 'enum', storageType: 'int', values: ['melee', 'range'] };
    const spot = classOf('Spot', {}, { members: [{ name: 'place', type: 'int', propertyType: 'Kind', value: 0 }] });
    const own = { ...typed(7, 'Spot'), properties: [{ name: 'place', type: 'int', propertytype: 'Kind', value: 1 }] };
    expect(check([kind, spot], [typed(6, 'Spot'), own]).kinds).toEqual({ 6: 'melee', 7: 'ranged' });
  });

  it('give a start, and the order of a layer', () => {
    const types = [classOf('Gate', { start: true, next: 0 }), classOf('Roof', { order: '20' })];
    const { level } = check(types, [typed(6, 'Gate', { next: 2 })], ({ map }) => (map.layers[0].class = 'Roof'));
    expect([level.starts, level.art.layers[0].order]).toEqual([[1, 6], 20]);
  });

  it('come from the project nearest to the map', () => {
    const nearer = ({ files }) =>
      (files['assets/maps.tiled-project'] = { propertyTypes: [classOf('Perch', { place: 'melee' })] });
    expect(check([perch], [typed(6, 'Perch')], nearer).kinds).toEqual({ 6: 'melee' });
  });

  it.each([
    [
      'xml',
      '<objecttypes><objecttype name="Perch"><property name="place" type="string" default="range"/></objecttype></objecttypes>',
    ],
    ['json', [{ name: 'Perch', properties: properties({ place: 'range' }) }]],
  ])('come from the object types of Tiled 1.8, as %s', (extension, types) => {
    const objectTypesFile = `tiled/types.${extension}`;
    const edit = ({ files }) => Object.assign(files, { [PROJECT]: { objectTypesFile }, [objectTypesFile]: types });
    expect(check([], [typed(6, 'Perch')], edit).kinds).toEqual({ 6: 'ranged' });
  });
});

describe('a map that loads without its project gains only a warning from', () => {
  const project = (content) => (parts) => (parts.files[PROJECT] = content);
  const onlyRoute = ({ objects }) =>
    objects.splice(
      0,
      3,
      route(1, [
        [0, 100],
        [300, 100],
      ]),
    );

  it.each([
    ['bad syntax', [], project('{'), /game.tiled-project: line 1.* class defaults in it are not read/],
    ['a wrong shape', [], project({ propertyTypes: 1 }), /propertyTypes: must be a list/],
    ['object types outside the pack', [], project({ objectTypesFile: '../t.xml' }), /is outside the pack/],
    ['a huge project', [], project(`${' '.repeat(2 ** 22)}{}`), /larger than the limit of 4 MB/],
    ['a second project', [], ({ files }) => (files['z.tiled-project'] = {}), /"z.tiled-project" is beside it/],
    [
      'a default that makes too many spots',
      [perch],
      ({ objects }) => objects.push(...Array.from({ length: 1998 }, (_, n) => typed(10 + n, 'Perch'))),
      /more spots than the limit of 2,000.* no class defaults/,
    ],
    ['an empty default', [classOf('Perch', { place: '' })], undefined, /object 6: .*"place" is "".* no class defaults/],
    [
      'a default that takes its start away',
      [classOf('route', { start: false })],
      onlyRoute,
      /no start.* no class defaults/,
    ],
  ])('%s', (_what, types, edit, message) => {
    const { errors, warnings, level } = check(types, [typed(6, 'Perch')], edit);
    expect([errors, warnings]).toEqual([[], [expect.stringMatching(message)]]);
    expect(level.spots).toHaveLength(2);
  });
});

it('a map that needs its project has the errors that it has with it', () => {
  const { errors } = check([classOf('Gate', { start: true })], [typed(6, 'Gate', { next: 99 })], ({ objects }) =>
    objects.shift(),
  );
  expect(errors).toEqual([expect.stringContaining(`${MAP}: object 6: its property "next" links to object 99`)]);
});
