import { expect, it } from 'vitest';
import { SCORES } from './scores.ts';

it.each([
  ['title', 6, 24],
  ['battle', 8, 40],
  ['win', 8, 4],
  ['lose', 8, 4],
])('the %s music has whole bars of %i steps, and notes that an ear can follow', (name, stepsPerBar, bars) => {
  const { steps, notes } = SCORES[name];
  expect(steps).toBe(stepsPerBar * bars);
  for (const { instrument, step, length, pitch } of notes) {
    expect((step % stepsPerBar) + length).toBeLessThanOrEqual(stepsPerBar);
    if (instrument !== 'drum' && instrument !== 'tap') expect(pitch >= 36 && pitch <= 90, `${pitch}`).toBe(true);
  }
});
