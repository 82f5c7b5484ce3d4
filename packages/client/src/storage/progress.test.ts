import { expect, test } from 'vitest';
import { bestOf, recordOutcome, starsFor } from './progress.ts';

const win = {
  levelName: { en: 'Fork' },
  mode: 'campaign',
  difficulty: 'normal',
  outcome: 'won',
  homeHpMax: 10,
  wave: 6,
};

test('stars go by the keep’s HP', () => {
  expect([10, 9, 5, 4, 1].map((homeHp) => starsFor({ ...win, homeHp }))).toEqual([3, 2, 2, 1, 1]);
  expect(starsFor({ ...win, outcome: 'lost', homeHp: 0 })).toBe(0);
});

test('the best is kept for each mode and difficulty, and practice counts for nothing', () => {
  recordOutcome({ ...win, homeHp: 6 });
  recordOutcome({ ...win, homeHp: 1 });
  recordOutcome({ ...win, homeHp: 10, mode: 'practice' });
  recordOutcome({ ...win, homeHp: 0, mode: 'endless', outcome: 'lost', wave: 17 });

  expect(bestOf(win.levelName, 'campaign', 'normal')).toBe(2);
  expect(bestOf(win.levelName, 'campaign', 'hard')).toBe(0);
  expect(bestOf(win.levelName, 'endless', 'normal')).toBe(17);
});
