import { describe, expect, it } from 'vitest';
import { summarise } from '../summary.ts';
import { checkEdited } from '../testing/scratch-pack.ts';
import { point, properties, route } from '../testing/small-pack.ts';

const SPOT = point(900, 0, 0, { place: 'range' });
const mapOf = (...list) => checkEdited(({ objects }) => objects.splice(0, Infinity, SPOT, ...list));
const lengthsOf = (checked) => summarise(checked).levels[0].routeLengths;
const corner = [
  [0, 0],
  [300, 0],
  [300, 400],
];

describe('routes', () => {
  it('run along a polyline from its first point to its last', () => {
    const checked = mapOf(route(7, corner));
    expect(checked.level.starts).toEqual([7]);
    expect(checked.level.waypoints).toEqual([
      { id: 7, x: 0, y: 0, next: [901] },
      { id: 901, x: 300, y: 0, next: [902] },
      { id: 902, x: 300, y: 400, next: [] },
    ]);
    expect(lengthsOf(checked)).toEqual([700]);
  });

  it('turn with their polyline', () => {
    const { level } = mapOf({ ...route(7, corner), x: 10, y: 20, rotation: 90 });
    expect(level.waypoints.at(-1)).toMatchObject({ x: 10 - 400, y: 20 + 300 });
  });

  it('fork where one polyline links to two, which are then not starts', () => {
    const branch = (id, y) => route(id, corner.map(([x]) => [300, x ? y : 400]).slice(0, 2));
    const checked = mapOf(route(1, corner, { next: 2, next2: 3 }), branch(2, 450), branch(3, 500));
    expect(checked.level.starts).toEqual([1]);
    expect(lengthsOf(checked)).toEqual([750, 800]);
  });

  it('take links as text, as a list, in capitals, and to a bare point', () => {
    const list = { name: 'next', type: 'list', value: [3, 4].map((value) => ({ type: 'object', value })) };
    const fork = { ...point(2, 10, 0), properties: [list] };
    const checked = mapOf(point(1, 0, 0, { Start: 'true', Next: '2' }), fork, point(3, 30, 0), point(4, 10, 50));
    expect([checked.warnings, lengthsOf(checked)]).toEqual([[], [30, 60]]);
  });

  it('do not take any number named next-something for a link', () => {
    const start = point(1, 0, 0, { start: true, nextLeft: 2 });
    start.properties.push({ name: 'nextDelay', type: 'int', value: 3 });
    const checked = mapOf(start, point(2, 30, 0), point(3, 90, 0));
    expect([checked.warnings, lengthsOf(checked)]).toEqual([
      [expect.stringMatching(/"nextDelay" is not a link/)],
      [30],
    ]);
  });

  it('are listed only up to the limit when forks multiply them', () => {
    const diamonds = Array.from({ length: 60 }, (_, step) => [
      point(1000 + step, step * 10, 0, { start: step === 0, next: 1001 + step, next2: 2000 + step }),
      point(2000 + step, step * 10 + 5, 12, { next: 1001 + step }),
    ]);
    const { ok, warnings, levels } = summarise(mapOf(...diamonds.flat(), point(1060, 600, 0)));
    expect([ok, warnings]).toEqual([true, [expect.stringContaining('more routes than the limit of 1,000')]]);
    expect(levels[0].routeLengths).toHaveLength(1000);
    expect(levels[0].routeLengths.slice(0, 62)).toEqual([600, ...Array(60).fill(616), 632]);
  });

  it('may have as many waypoints as the limit, and no more', () => {
    const line = (points) =>
      route(
        1,
        Array.from({ length: points }, (_, x) => [x, 0]),
      );
    expect(lengthsOf(mapOf(line(10_000)))).toEqual([9999]);
    expect(mapOf(line(10_001)).errors).toEqual([expect.stringContaining('more waypoints than the limit of 10,000')]);
  });
});

describe('route errors', () => {
  const start = (next) => point(1, 0, 0, { start: true, next });

  it.each([
    ['a dangling link', [start(9)], [/field.tmj: object 1: its property "next" links to object 9, which does not/]],
    ['a hidden target', [start(2), { ...point(2, 5, 5), visible: false }], [/object 1: .* which is hidden/]],
    ['a link to a box', [start(2), { id: 2, width: 4, height: 4 }], [/object 1: .* neither a point nor a route/]],
    ['a link that is a word', [start('home')], [/object 1: its property "next" is not a link/]],
    ['a start with no link', [start(0)], [/object 1: this start leads nowhere/]],
    ['no start', [point(1, 0, 0, { next: 2 }), point(2, 5, 5)], [/field.tmj: it has no start. Draw a polyline/]],
    ['a polyline with no class', [{ ...route(3, corner), type: '' }], [/no start. If object 3 is a route, set its/]],
    ['a hidden start', [{ ...route(3, corner), visible: false }], [/no start. Object 3 is hidden/]],
    ['one id twice', [route(3, corner), { id: 3 }], [/object 3: two objects have this id/]],
    [
      'a loop with a way out',
      [start(2), point(2, 5, 5, { next: 1, next2: 3 }), point(3, 9, 9)],
      [/object 2: its link closes a loop \(1 → 2 → 1\)/],
    ],
    [
      'a loop with none',
      [start(2), point(2, 5, 5, { next: 2 })],
      [/object 2: its link closes a loop \(2 → 2\)/, /object 1: the route from this start never reaches home/],
    ],
  ])('name %s', (_name, objects, messages) => {
    expect(mapOf(...objects).errors).toEqual(messages.map((message) => expect.stringMatching(message)));
  });
});

describe('route warnings', () => {
  it.each([
    ['a waypoint that no route reaches', point(8, 9, 9, { next: 0 }), /object 8: no route from a start leads/],
    ['an end far from the keep', { ...point(8, 900, 400), class: 'keep' }, /object 7: a route ends here, 600 px/],
    ['a closed route', { id: 8, type: 'route', polygon: [{ x: 0, y: 0 }] }, /object 8: .* not an open polyline/],
    ['a misspelt property', { id: 8, properties: properties({ plcae: 'melee' }) }, /object 8: .* Did you mean "place"/],
    ['a melee spot at the block radius', point(8, 150, 40, { place: 'melee' }), /object 8: no route passes .* 40 px/],
  ])('name %s', (_name, object, message) => {
    expect(mapOf(route(7, corner), object).warnings).toEqual([expect.stringMatching(message)]);
  });

  it('spare a melee spot just inside the block radius, between two waypoints', () => {
    expect(mapOf(route(7, corner), point(8, 150, 39.9, { place: 'melee' })).warnings).toEqual([]);
  });
});

describe('spots', () => {
  const box = { id: 8, x: 100, y: 10, width: 40, height: 20, properties: properties({ place: 'ranged' }) };

  it.each([
    ['a rectangle', box, { x: 120, y: 20 }],
    ['a turned rectangle', { ...box, rotation: 90 }, { x: 90, y: 30 }],
    ['a tile object', { ...box, gid: 1 }, { x: 120, y: 0 }],
    ['a polygon', { ...box, polygon: corner.map(([x, y]) => ({ x, y })) }, { x: 250, y: 210 }],
  ])('are at the centre of %s', (_name, object, centre) => {
    expect(mapOf(route(7, corner), object).level.spots[0]).toEqual({ id: 8, kind: 'ranged', ...centre });
  });

  it('must be of a known kind', () => {
    const { errors } = mapOf(route(7, corner), point(8, 0, 0, { place: 'tower' }));
    expect(errors).toEqual([expect.stringMatching(/object 8: its property "place" is "tower". Set it to "melee" or/)]);
  });
});
