import { expect, test } from 'vitest';
import { bestOf, bestRunOf, hasMetChallenge, recordOutcome, starsFor } from './progress.ts';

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

test('a challenge stays met, for its difficulty, and leaves the other stars alone', () => {
  const levelName = { en: 'Gulch' };
  recordOutcome({ ...win, levelName, homeHp: 1, challenge: false });
  expect(hasMetChallenge(levelName, 'normal')).toBe(false);
  recordOutcome({ ...win, levelName, homeHp: 1, challenge: true });
  recordOutcome({ ...win, levelName, homeHp: 6, challenge: false });

  expect([hasMetChallenge(levelName, 'normal'), hasMetChallenge(levelName, 'hard')]).toEqual([true, false]);
  expect(bestOf(levelName, 'campaign', 'normal')).toBe(2);
});

const stage = (number: number, outcome: string, homeHp: number, daily = '') => ({
  ...win,
  ...{ levelName: { en: 'Marsh' }, mode: 'expedition', outcome, homeHp },
  run: { stage: number, stageCount: 5, daily },
});

test('the best run has the most stages and then the most HP, and gives no stars', () => {
  recordOutcome(stage(4, 'lost', 0));
  recordOutcome(stage(2, 'won', 10));
  expect(bestRunOf('normal', '')).toMatchObject({ cleared: 3 });
  for (const homeHp of [4, 7, 5]) recordOutcome(stage(5, 'won', homeHp));

  expect(bestRunOf('normal', '')).toMatchObject({ cleared: 5, homeHp: 7 });
  expect(bestRunOf('hard', '')).toBeUndefined();
  expect(bestOf({ en: 'Marsh' }, 'campaign', 'normal')).toBe(0);
});

test('each day’s run starts without a best, and an earlier day’s late result doesn’t replace it', () => {
  recordOutcome(stage(5, 'won', 9, '2027-01-01'));
  expect(bestRunOf('normal', '2027-01-02')).toBeUndefined();
  recordOutcome(stage(2, 'lost', 0, '2027-01-02'));
  recordOutcome(stage(5, 'won', 10, '2027-01-01'));

  expect(bestRunOf('normal', '2027-01-02')).toMatchObject({ cleared: 1 });
});

test('each pack has its own stars, challenges and runs, though its levels have the same names', () => {
  const levelName = { en: 'Shared name' };
  recordOutcome({ ...win, levelName, homeHp: 1 });
  recordOutcome({ ...win, levelName, homeHp: 10, challenge: true, packId: 'snow' });
  recordOutcome({ ...stage(3, 'won', 4), difficulty: 'easy', packId: 'snow' });
  const progressIn = (packId) => [
    bestOf(levelName, 'campaign', 'normal', packId),
    hasMetChallenge(levelName, 'normal', packId),
    bestRunOf('easy', '', packId)?.cleared,
  ];
  expect(['default', 'snow', 'sand'].map(progressIn)).toEqual([
    [1, false, undefined],
    [3, true, 3],
    [0, false, undefined],
  ]);
});
