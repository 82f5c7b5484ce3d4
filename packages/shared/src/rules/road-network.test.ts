import { expect, test } from 'vitest';
import { findWay } from './find-way.ts';
import { MAX_JOINS, roadNetworkOf } from './road-network.ts';
import { at, hardMaps, levelOfRoads, levelOfWaypoints } from './testing/road-maps.ts';

const joinsOf = (level, radius = 40) => roadNetworkOf(level, radius).joins;
/** The second road points at the middle of the first, and stops short of it. */
const tee = (distance, turn = ([x, y]) => [x, y]) =>
  levelOfRoads(
    [-200, 200].map((x) => turn([x, 0])),
    [300, distance].map((y) => turn([0, y])),
  );

test('roads are joined within the block radius and exactly at it, but not beyond', () => {
  expect([0, 39, 40, 40.01].map((distance) => joinsOf(tee(distance)))).toEqual([1, 1, 1, 0]);
});

test('roads exactly a block radius apart are joined at any angle', () => {
  for (let angle = 0; angle < 6; angle += 0.1) {
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    expect(joinsOf(tee(40, ([x, y]) => [500 + x * cos - y * sin, 300 + x * sin + y * cos])), `${angle}`).toBe(1);
  }
});

test('roads that cross are joined once', () => expect(joinsOf(tee(-300))).toBe(1));

test('the network follows the block radius that it is asked for', () => {
  const level = tee(50);
  expect([40, 50, 40].map((radius) => joinsOf(level, radius))).toEqual([0, 1, 0]);
});

test('a curve of short links, a fork and a merge are not joined to themselves', () => {
  const curve = Array.from({ length: 60 }, (_, n) => [100 * Math.cos(n / 20), 100 * Math.sin(n / 20)]);
  const diamond = levelOfWaypoints([1, 0, 0, 2, 3], [2, 200, 200, 4], [3, 200, -200, 4], [4, 400, 0]);
  expect([joinsOf(levelOfRoads(curve)), joinsOf(diamond)]).toEqual([0, 0]);
});

test('a search leaves the network as it was', () => {
  const level = tee(30);
  const key = () => findWay(level, 40, at(-100, 0), at(0, 200)).key;
  const before = key();
  for (let x = -200; x < 200; x += 7) findWay(level, 40, at(x, 5), at(0, 40 + Math.abs(x)));
  expect([key(), joinsOf(level)]).toEqual([before, 1]);
});

test('it stops counting just past the limit', () => {
  expect(joinsOf(hardMaps(400, 2 * MAX_JOINS).grid)).toBe(MAX_JOINS + 1);
});

test('roads too dense to sort out count as past the limit', () => {
  const crumbs = levelOfRoads(Array.from({ length: 500 }, (_, n) => [n / 50, 0]));
  expect(joinsOf(crumbs)).toBe(MAX_JOINS + 1);
});
