import { expect, test } from 'vitest';
import { multiplied, standardBattle, takeCensus, worldOf } from '../bench/battle.ts';

test.each([1, 10])("the benchmark's battle is what the performance page says, at %i times the size", (copies) => {
  const census = takeCensus(worldOf(multiplied(standardBattle(), copies)), 30);
  expect(census.defenders / copies).toBeCloseTo(20);
  expect(Math.abs(census.enemies / copies - 60)).toBeLessThan(2);
  expect(census.attacking / copies).toBeGreaterThanOrEqual(30);
  expect(census.walking / copies).toBeGreaterThanOrEqual(40);
  expect(Math.abs(census.deathsPerSecond / copies - 1)).toBeLessThan(0.15);
  expect(census.leaks).toBe(0);
});
