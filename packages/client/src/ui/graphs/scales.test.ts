import { toTicks } from '@holdline/shared/rules/time';
import { expect, test } from 'vitest';
import { formatDuration } from '../../strings/format.ts';
import { linePath, nearestSample, sampleBy, timeAxis, valueAxis } from './scales.ts';

test.each([
  [0, [0, 1]],
  [3, [0, 1, 2, 3]],
  [5, [0, 2, 4, 6]],
  [20, [0, 10, 20]],
  [151, [0, 100, 200]],
  [3000, [0, 1000, 2000, 3000]],
  [3001, [0, 2000, 4000]],
  [1_234_567, [0, 500_000, 1_000_000, 1_500_000]],
])('an axis for values up to %d has round marks that reach them', (highest, marks) => {
  expect(valueAxis(highest)).toEqual({ marks, max: marks.at(-1) });
});

test.each([
  [0, '0:00'],
  [7, '0:00 0:02 0:04 0:06'],
  [130, '0:00 0:30 1:00 1:30 2:00'],
  [330, '0:00 2:00 4:00'],
  [3600, '0:00 15:00 30:00 45:00 60:00'],
  [5 * 3600, '0:00 120:00 240:00'],
])('a match of %d s has at most five round times', (seconds, labels) => {
  expect(timeAxis(toTicks(seconds)).marks.map(formatDuration).join(' ')).toBe(labels);
});

test('a line starts when its seat joined, and breaks while it was empty', () => {
  const path = linePath([0, 100, 200, 300, 400], [null, 0, 10, null, 20], timeAxis(400), valueAxis(20));
  expect(path).toBe('M25 100h0L50 50M100 0h0');
});

test('a pointer reads the nearest sample, and a playhead the last that it has passed', () => {
  const ticks = [0, 100, 200, 230];
  expect([-5, 90, 216, 999].map((tick) => nearestSample(ticks, tick))).toEqual([0, 1, 3, 3]);
  expect([-5, 90, 216, 999].map((tick) => sampleBy(ticks, tick))).toEqual([0, 0, 2, 3]);
});
