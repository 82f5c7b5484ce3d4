import fc from 'fast-check';
import { expect, test } from 'vitest';
import { pointAlong } from './route.ts';
import { at, gap, levelOfWaypoints } from './testing/road-maps.ts';
import { isWayKey, keyOfWay, wayOf } from './way.ts';

/** 1 to 3 run on to a fork, whose arms 4 and 5 meet again at 6. */
const level = levelOfWaypoints(
  [1, 0, 0, 2],
  [2, 100, 0, 3],
  [3, 100, 100, 4, 5],
  [4, 200, 100, 6],
  [5, 100, 200, 6],
  [6, 200, 200, 7],
  [7, 300, 200],
);
const corner = (id) => ({ ...level.waypoints[id - 1], waypoint: level.waypoints[id - 1] });

test.each([
  [[1, 2, 3], '5,0 1>3'],
  [[3, 2, 1], '5,0 3<1'],
  [[2, 3, 5, 6, 7], '5,0 2>3 5>7'],
  [[7, 6, 4, 3, 2], '5,0 7<4 3<2'],
  [[4, 6, 5], '5,0 4>6 5'],
  [[1, 7], '5,0 1 7'],
])('the waypoints %j have the key %s', (ids, key) => {
  expect(keyOfWay([at(5, 0), ...ids.map(corner)])).toBe(key);
});

test('a key rounds its points to a tenth of a pixel', () => {
  expect(keyOfWay([at(1.26, -0.04), at(-7.44, 1e9)])).toBe('1.3,0 -7.4,1000000000');
});

test("a way's key can't be taken for a route's", () => {
  expect([keyOfWay([at(0, 0)]), '1', '1.0.1'].map(isWayKey)).toEqual([true, false, false]);
});

test('any corners come back from their key, in order', () => {
  const tenths = fc.integer({ min: -5000, max: 5000 }).map((value) => value / 10);
  const point = fc.record({ x: tenths, y: tenths });
  const waypoint = fc.noBias(fc.integer({ min: 1, max: 7 })).map(corner);
  const rest = fc.array(fc.oneof({ arbitrary: waypoint, weight: 6 }, { arbitrary: point, weight: 1 }));
  const check = (first, others) => {
    const way = wayOf(level, keyOfWay([first, ...others]));
    let [along, before] = [0, first];
    for (const next of [first, ...others]) {
      along += gap(before, next);
      before = next;
      expect(gap(pointAlong(way, along), next)).toBeLessThan(1e-6);
    }
    expect(way.length).toBeCloseTo(along, 6);
  };
  fc.assert(fc.property(point, rest, check), { seed: 1, numRuns: 300 });
});

test('a key means what the level at hand says, however many others were read meanwhile', () => {
  const other = levelOfWaypoints([1, 0, 0, 2], [2, 30, 40]);
  const lengths = () => [level, other].map((each) => wayOf(each, '0,0 1>2').length);
  expect(lengths()).toEqual([100, 50]);
  for (let x = 0; x < 200; x++) wayOf(level, `${x},0 2`);
  expect(lengths()).toEqual([100, 50]);
});
