import { expect, test } from 'vitest';
import { parseSeed } from './parse-seed.ts';

test('a seed is a whole number of up to 15 digits, in either width', () => {
  expect([' ', '0', ' -7 ', '－４２', '9'.repeat(15)].map(parseSeed)).toEqual([null, 0, -7, -42, 10 ** 15 - 1]);
  for (const typed of ['1.5', '1e3', '-', '4 2', '9'.repeat(16)]) expect(parseSeed(typed)).toBe('invalid');
});
