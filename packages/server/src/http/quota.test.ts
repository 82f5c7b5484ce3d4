import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Quota } from './quota.ts';

beforeEach(() => void vi.useFakeTimers({ toFake: ['performance'] }));
afterEach(() => void vi.useRealTimers());

test('an address that has used its tokens gets none until its minute ends, and then gets them all', () => {
  const quota = new Quota(2);
  const takeThree = () => [quota.take('a'), quota.take('a'), quota.take('a')];
  expect(takeThree()).toEqual([true, true, false]);
  vi.advanceTimersByTime(59_999);
  expect([quota.isSpent('a'), quota.take('a'), quota.isSpent('b'), quota.take('b')]).toEqual([
    true,
    false,
    false,
    true,
  ]);
  vi.advanceTimersByTime(1);
  expect(takeThree()).toEqual([true, true, false]);
});

test('only the addresses of the last minute are remembered', () => {
  const quota = new Quota(1);
  for (let second = 0; second < 600; second++) {
    quota.take(`address ${second}`);
    vi.advanceTimersByTime(1000);
  }
  expect(quota.size).toBe(60);
});
