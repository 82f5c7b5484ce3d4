import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { deadlineSignal, setDeadline } from './deadline.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

test('a page that runs gives up at the deadline, and keeps no timer', () => {
  const signal = deadlineSignal(8000);
  vi.advanceTimersByTime(7999);
  expect(signal.aborted).toBe(false);
  vi.advanceTimersByTime(1);
  expect([signal.aborted, vi.getTimerCount()]).toEqual([true, 0]);
});

test('a deadline that is cancelled never comes', () => {
  const onTimeout = vi.fn();
  const cancel = setDeadline(onTimeout, 8000);
  vi.advanceTimersByTime(7999);
  cancel();
  vi.advanceTimersByTime(60_000);
  expect(onTimeout).not.toHaveBeenCalled();
});
