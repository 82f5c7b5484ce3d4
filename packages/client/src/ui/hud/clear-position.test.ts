import fc from 'fast-check';
import { expect, test } from 'vitest';
import { findClearPosition } from './clear-position.ts';

const ROOM = { x: 10, y: 60, width: 900, height: 500 };
const BOX = { width: 170, height: 80 };
const point = fc.record({ x: fc.integer({ min: 10, max: 910 }), y: fc.integer({ min: 60, max: 560 }) });

test('a box is centred on its anchor when nothing is in the way', () => {
  expect(findClearPosition(BOX, { x: 400, y: 300 }, [], ROOM)).toEqual({ x: 315, y: 260 });
});

test('a box stays in the room and off every obstacle, or has no place', () => {
  const check = fc.property(point, fc.array(point, { maxLength: 25 }), (anchor, obstacles) => {
    const place = findClearPosition(BOX, anchor, obstacles, ROOM);
    fc.pre(place !== null);
    expect(place.x >= 10 && place.y >= 60 && place.x + 170 <= 910 && place.y + 80 <= 560).toBe(true);
    const covered = obstacles.filter(({ x, y }) => Math.abs(x - place.x - 85) < 95 && Math.abs(y - place.y - 40) < 50);
    expect(covered).toEqual([]);
  });
  fc.assert(check, { seed: 1, numRuns: 60 });
  expect(findClearPosition(BOX, { x: 50, y: 50 }, [], { x: 0, y: 0, width: 100, height: 100 })).toBeNull();
});
