import { expect, it } from 'vitest';
import { SoundGate } from './sound-gate.ts';

it('lets a crowd make at most a dozen sounds a second, each quieter than a lone one', () => {
  const gate = new SoundGate();
  const [first, ...rest] = Array.from({ length: 1000 }, (_, ms) => gate.admit(`blow ${ms % 7}`, true, ms)).filter(
    Boolean,
  );
  expect([first, rest.length]).toEqual([1, 11]);
  expect(Math.max(...rest)).toBeLessThan(1);
});

it('lets a warning through a crowd at full volume, but not twice at once', () => {
  const gate = new SoundGate();
  for (let ms = 0; ms < 100; ms++) gate.admit(`blow ${ms}`, true, ms);
  expect([gate.admit('leak', false, 100), gate.admit('leak', false, 101)]).toEqual([1, 0]);
});
