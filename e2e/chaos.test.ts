import { describe, expect, it } from 'vitest';
import { needProgram } from '../testing/needs.ts';
import { runChaos } from './chaos/run.ts';
import { REDIS } from './support/redis.ts';

/** With this seed, each setup's faults include a kill. */
const SEED = 7;
const FAULTS = 5;

async function expectNoViolation(setup) {
  const { violations, faults, counts } = await runChaos({ setup, seed: SEED, faults: FAULTS, parties: 2 });
  expect(violations).toEqual([]);
  expect(Object.keys(faults)).toHaveLength(FAULTS);
  for (const count of ['ended', 'accepted', 'rejoins']) expect(counts[count], count).toBeGreaterThan(0);
  return counts;
}

// `npm run chaos` runs more faults, and also checks the time limits.
describe.concurrent(
  'through a few seeded faults, matches keep the promises of docs/saves.md',
  { timeout: 300_000 },
  () => {
    it.skipIf(!needProgram('prlimit'))('on SQLite', () => expectNoViolation('sqlite'));

    it.skipIf(!REDIS)('on two nodes with Redis', async () => {
      expect((await expectNoViolation('redis')).savesWatched).toBeGreaterThan(0);
    });
  },
);
