import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Heartbeat } from './heartbeat.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => {
  vi.restoreAllMocks();
  vi.useRealTimers();
});

function beating(roundTripMs: number) {
  const link = { up: true };
  const handlers = {
    probe: vi.fn(() => setTimeout(() => link.up && heartbeat.received(), roundTripMs)),
    onSilence: vi.fn(),
    onTimeout: vi.fn(() => heartbeat.stop()),
  };
  const heartbeat = new Heartbeat(handlers);
  return { link, ...handlers };
}

test('probes once a second, and trusts a slow link that answers', () => {
  const { probe, onSilence } = beating(1500);
  vi.advanceTimersByTime(60_000);
  expect(probe).toHaveBeenCalledTimes(60);
  expect(onSilence).not.toHaveBeenCalled();
});

test.each([0, 130, 400, 770, 999])(
  'reports silence within 3 s and gives up within 5 s (lost %i ms into a second)',
  (ms) => {
    const { link, onSilence, onTimeout } = beating(100);
    vi.advanceTimersByTime(5000 + ms);
    link.up = false;
    vi.advanceTimersByTime(2900);
    expect(onSilence).toHaveBeenCalled();
    expect(onTimeout).not.toHaveBeenCalled();
    vi.advanceTimersByTime(2100);
    expect(onTimeout).toHaveBeenCalledOnce();
  },
);

test('notices silence in a hidden tab, whose every beat is late', () => {
  const { link, onTimeout } = beating(100);
  link.up = false;
  const now = performance.now.bind(performance);
  vi.spyOn(performance, 'now').mockImplementation(() => now() * 4);
  vi.advanceTimersByTime(2000);
  expect(onTimeout).toHaveBeenCalledOnce();
});

test.each([
  [300, 1300],
  [600, 1600],
])('does not blame a %i ms link for a page that froze at %i ms', (roundTripMs, frozenAtMs) => {
  const { onSilence, onTimeout } = beating(roundTripMs);
  vi.advanceTimersByTime(frozenAtMs);
  const now = performance.now.bind(performance);
  vi.spyOn(performance, 'now').mockImplementation(() => now() + 30_000);
  vi.advanceTimersByTime(5000);
  expect(onSilence).not.toHaveBeenCalled();
  expect(onTimeout).not.toHaveBeenCalled();
});
