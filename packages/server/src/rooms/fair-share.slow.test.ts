import { afterEach, expect, test, vi } from 'vitest';
import { loadPack } from '../content/load-pack.ts';
import { runawayPack } from '../content/testing/runaway-pack.ts';
import { writePack } from '../content/testing/scratch-pack.ts';
import { dataFile } from '../content/testing/small-pack.ts';
import { party } from '../match/testing/party.ts';
import { MatchRunner } from './match-runner.ts';
import { SHARE_PER_TURN } from './fair-share.ts';
import { Ticker } from './ticker.ts';

const TURNS = 100;

afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

/** A crowd that is inside the work budget, and far over its share. */
function heavyPack() {
  const files = runawayPack();
  const [level] = files[dataFile('level_config')];
  level.waves = level.waves.slice(0, 12);
  return loadPack(writePack(files)).pack;
}

/** Plays a heavy and a quiet battle for five seconds, on a clock that work moves on. */
function playBeside(nsPerWork) {
  const matches = [{ pack: heavyPack() }, {}].map((settings) => party(['ann'], settings).start().match);
  const [heavy, quiet] = matches.map(({ world }) => world);
  vi.useFakeTimers({ toFake: ['setTimeout', 'setImmediate', 'Date'], now: 0 });
  const nowMs = () => Date.now() + (heavy.budget.spent * nsPerWork) / 1e6;
  vi.spyOn(performance, 'now').mockImplementation(nowMs);

  let wasOverloaded = false;
  const ticker = new Ticker({ maxTickLatenessMs: 100, fullRateMatches: 50 }, () => {
    wasOverloaded ||= ticker.isOverloaded;
  });
  const hooks = matches.map(() => ({ secondPassed() {}, slowed: vi.fn(), crashed: vi.fn() }));
  for (const [index, match] of matches.entries()) {
    const runner = new MatchRunner(match, hooks[index]);
    ticker.add({ tick: (isLate) => runner.tick(isLate), patch: () => runner.guarded(() => true) });
  }
  while (nowMs() < TURNS * 50) vi.advanceTimersToNextTimer();
  for (const { crashed } of hooks) expect(crashed).not.toHaveBeenCalled();
  return { heavy, quiet, wasOverloaded, warnings: hooks.map(({ slowed }) => slowed.mock.calls.length) };
}

test('a heavy battle that makes the server late slows only itself', () => {
  const { heavy, quiet, wasOverloaded, warnings } = playBeside(100);
  expect(quiet.data.tick).toBeGreaterThanOrEqual(TURNS - 5);
  expect(wasOverloaded).toBe(false);
  expect(warnings).toEqual([1, 0]);
  expect(heavy.budget.spent / (TURNS * SHARE_PER_TURN)).toBeCloseTo(1, 0);
});

test('it keeps its speed on a server that has room for it', () => {
  const { heavy, warnings } = playBeside(1);
  expect(heavy.data.tick).toBeGreaterThanOrEqual(TURNS - 2);
  expect(heavy.budget.spent).toBeGreaterThan(2 * TURNS * SHARE_PER_TURN);
  expect(warnings).toEqual([0, 0]);
});
