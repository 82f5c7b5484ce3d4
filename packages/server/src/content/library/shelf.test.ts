import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Shelf } from './shelf.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function shelfOfTwo() {
  const shelf = new Shelf<string>({ size: 2, lingerMs: 1000, restMs: 100 });
  const loads = [];
  return { shelf, loads, get: (key) => shelf.get(key, async () => (loads.push(key), key.toUpperCase())) };
}

test('a flood of callers causes one load of each key, with a rest between two, and keeps no more than fit', async () => {
  const { shelf, loads, get } = shelfOfTwo();
  const answers = Promise.all([...'abcabcabc'].map(get));
  await vi.advanceTimersByTimeAsync(199);
  expect(loads).toEqual(['a', 'b']);
  await vi.advanceTimersByTimeAsync(1);
  expect((await answers).join('')).toBe('ABCABCABC');
  expect([loads, shelf.size]).toEqual([['a', 'b', 'c'], 2]);
});

test('a value stays while it is asked for, and goes when it is not', async () => {
  const { shelf, loads, get } = shelfOfTwo();
  for (let round = 0; round < 3; round++) {
    await get('a');
    await vi.advanceTimersByTimeAsync(999);
  }
  expect([loads, shelf.size]).toEqual([['a'], 1]);
  await vi.advanceTimersByTimeAsync(1);
  expect(shelf.size).toBe(0);
});

test('a load that fails does not stop the next', async () => {
  const { shelf, get } = shelfOfTwo();
  await expect(shelf.get('a', () => Promise.reject(new Error('no')))).rejects.toThrow('no');
  const again = get('a');
  await vi.advanceTimersByTimeAsync(100);
  expect(await again).toBe('A');
});
