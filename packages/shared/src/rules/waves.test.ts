import { expect, test } from 'vitest';
import { DEFAULT_RULES } from '../content/rules.ts';
import { scalingFor } from './waves.ts';

test("each teammate adds to enemies' HP on Hard, and only there", () => {
  const even = { enemyHp: 1, enemyAtk: 1, income: 1 };
  const difficulty = { easy: even, normal: even, hard: { ...even, enemyHp: 2 } };
  const rules = { ...DEFAULT_RULES, difficulty, party: Array(4).fill(even), hardHpPerTeammate: 0.25 };
  const hpOn = (level) => [0, 1, 2, 4].map((size) => scalingFor(rules, level, size).enemyHp);
  expect([hpOn('hard'), hpOn('normal')]).toEqual([
    [2, 2, 2.5, 3.5],
    [1, 1, 1, 1],
  ]);
});
