import { expect, it } from 'vitest';
import { SoundLimiter } from './sound-limiter.ts';

it('lets a crowd make at most a dozen sounds a second, each quieter than a lone one', () => {
  const limiter = new SoundLimiter();
  const [first, ...rest] = Array.from({ length: 1000 }, (_, ms) =>
    limiter.volumeFor(`blow ${ms % 7}`, true, ms),
  ).filter(Boolean);
  expect([first, rest.length]).toEqual([1, 11]);
  expect(Math.max(...rest)).toBeLessThan(1);
});

it('lets a warning through a crowd at full volume, but not twice at once', () => {
  const limiter = new SoundLimiter();
  for (let ms = 0; ms < 100; ms++) limiter.volumeFor(`blow ${ms}`, true, ms);
  expect([limiter.volumeFor('leak', false, 100), limiter.volumeFor('leak', false, 101)]).toEqual([1, 0]);
});
