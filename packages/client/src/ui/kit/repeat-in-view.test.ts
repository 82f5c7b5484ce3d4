import { expect, onTestFinished, test, vi } from 'vitest';
import { repeatInView } from './repeat-in-view.ts';

test('a hidden tab asks nothing, and catches up when it comes back', () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const page = Object.assign(new EventTarget(), { hidden: false });
  vi.stubGlobal('document', page);
  const setHidden = (hidden) => Object.assign(page, { hidden }).dispatchEvent(new Event('visibilitychange'));
  const refresh = vi.fn();

  const stop = repeatInView(1000, refresh);
  vi.advanceTimersByTime(1000);
  setHidden(true);
  vi.advanceTimersByTime(5000);
  expect(refresh).toHaveBeenCalledTimes(2);
  setHidden(false);
  stop();
  setHidden(false);
  vi.advanceTimersByTime(5000);
  expect(refresh).toHaveBeenCalledTimes(3);
});
