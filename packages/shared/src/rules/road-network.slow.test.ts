import { expect, test } from 'vitest';
import { findWay } from './find-way.ts';
import { MAX_JOINS, MAX_STRETCHES, roadNetworkOf } from './road-network.ts';
import { stretchesOf } from './roads.ts';
import { at, hardMaps } from './testing/road-maps.ts';

const maps = hardMaps(MAX_STRETCHES, MAX_JOINS);

test.each([
  ['zigzag', at(0, 0), at(50 * MAX_STRETCHES, 0), MAX_STRETCHES * Math.hypot(50, 50)],
  ['grid', at(0, 6900), at(8000, 0), 6900 + 8000],
  ['crumbs', at(0, 0), at(1500, 0), 1500],
  ['star', at(9000, 0), at(0, 0), 9000],
])('the largest %s is built and searched', (name, from, to, length) => {
  expect(stretchesOf(maps[name])).toHaveLength(MAX_STRETCHES);
  expect(roadNetworkOf(maps[name], 40).joins).toBeLessThanOrEqual(MAX_JOINS);
  expect(findWay(maps[name], 40, from, to).length).toBeCloseTo(length, 0);
});
