import { expect, test } from 'vitest';
import { advanceCombo, newCombo, pressCombo } from './combo.ts';

const steps = [
  { key: 'X', limit: -1, hold: -1 },
  { key: 'Y', limit: 1, hold: 0.4 },
];

test.each([
  [0.6, true],
  [0.7, false],
])('a limit of 1 s runs through a hold of 0.4 s: pressed after %f s, firing is %s', (wait, fires) => {
  for (const frames of [1, 30, 144]) {
    const progress = newCombo();
    pressCombo(steps, progress, ({ key }) => key === 'X');
    advanceCombo(steps, progress, wait);
    pressCombo(steps, progress, ({ key }) => key === 'Y');
    const outcomes = Array.from({ length: frames }, () => advanceCombo(steps, progress, 1 / frames));
    expect([outcomes.filter(Boolean).length, progress.step]).toEqual([Number(fires), 0]);
  }
});
