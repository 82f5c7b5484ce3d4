import { expect, test } from 'vitest';
import { EffectPool } from './effect-pool.ts';

test('a long fight in one place shows four numbers at once, and heavy blows and other places still get theirs', () => {
  const clock = { nowMs: 0 };
  const effects = new EffectPool({}, clock);
  function hit(x: number, amount: number, isHeavy = false) {
    clock.nowMs += 300;
    effects.amountOn({ x, y: 0, body: { x, y: 0 }, isEnemy: true }, '', amount, 0, isHeavy);
  }
  for (const amount of [1, 2, 3, 4, 5]) hit(0, amount);
  hit(0, 200, true);
  hit(500, 6);
  expect(effects.active.map(({ text }) => text)).toEqual(['1', '2', '3', '4', '200', '6']);
});
