import { describe, expect, test } from 'vitest';
import { effect, enemy, start, unit } from '../../testing/arena.ts';
import { foes, jabEnemy, on, playerOf, pure, STATUE } from '../../testing/language.ts';

const when = (conditions, more = {}) => on('hurt', { effect: 'mark', to: 'self' }, { if: conditions, ...more });
const play = playerOf({
  actions: {
    low: when({ hp_below: 0.5 }),
    other_low: when({ other_hp_below: 0.5 }),
    has: when({ has: 'Wet' }),
    lacks: when({ lacks: 'Wet' }),
    other_has: when({ other_has: 'Wet' }),
    other_lacks: when({ other_lacks: 'Wet' }),
    both: when({ hp_below: 0.5, has: 'Wet' }),
    third: when({ every: 3 }),
    second_low: when({ every: 2, hp_below: 0.75 }),
    second_rested: when({ every: 2 }, { cooldown: 2.5 }),
    single: when({ hp_below: 0.75 }, { once: true }),
    certain: when({ chance: 1 }),
    coin: on('ready', { effect: 'mark' }, { if: { chance: 0.25 } }),
    low_ready: on('ready', { effect: 'mark' }, { if: { hp_below: 0.5 }, cooldown: 9 }),
    wet_ready: on('ready', { effect: 'mark' }, { if: { has: 'Wet' }, cooldown: 9 }),
    shy: when({}, { blocked_by: ['Wet'] }),
  },
  status_data: { mark: {}, wet: { duration: 1, grants: ['Wet'] } },
  power_data: { smite: { do: [pure(100, foes())] } },
  player_data: { wet_jab: { ...STATUE, tags: ['Wet'], actions: ['jab'] } },
});

const firings = (run, name = 'e') =>
  run.lines.filter((line) => line.event === 'start' && line.source === name && /^Action\./.test(line.action));
/** When the enemy's action fires, if it loses 100 HP at 1 s, 2 s and so on. */
function fired(type, jabs, { hp, steps = [] }: Record<string, any> = {}) {
  const blows = Array.from({ length: jabs }, (_, n) => start(n + 1, 'Smite'));
  return firings(play(jabs, [enemy('e', type, 300, { hp }), ...steps, ...blows])).map((line) => line.t);
}
const answers = (type, dealer) => firings(play(1, [enemy('e', type, 300), dealer])).length;

test('hp_below is strict, and looks at the HP after the blow', () => {
  expect(fired('low', 7)).toEqual([6, 7]);
  expect(fired('low', 1, { hp: 599.9 })).toEqual([1]);
});

test('hp_below is a share of the max HP at its level', () => {
  // Level 21 doubles the max HP to 2,000.
  const run = play(2, [enemy('e', 'low', 300, { level: 21, hp: 1150 }), start(1, 'Smite'), start(2, 'Smite')]);
  expect(run.times('start', { action: 'Action.Low' })).toEqual([2]);
});

test("other_hp_below is strict, and looks at the other's HP", () => {
  expect([500, 499].map((hp) => answers('other_low', { ...jabEnemy(1, 300), hp }))).toEqual([0, 1]);
});

test("has and lacks look at the owner's tags at that moment", () => {
  const steps = [effect(1.5, 'e', 'wet')];
  expect(fired('has', 3, { steps })).toEqual([2]);
  expect(fired('lacks', 3, { steps })).toEqual([1, 3]);
});

test.each([
  ['other_has', [0, 1]],
  ['other_lacks', [1, 0]],
  ['has', [0, 0]],
  ['lacks', [1, 1]],
])('%s, against a dealer without the tag and then one with it', (type, expected) => {
  expect(['jab', 'wet_jab'].map((dealer) => answers(type, unit('u', dealer, 300, { at: 1 })))).toEqual(expected);
});

test('an other with no body has no tag and no HP to be below', () => {
  expect([fired('other_has', 1), fired('other_low', 1)]).toEqual([[], []]);
});

test('all that are given must hold', () => {
  expect(fired('both', 8, { steps: [effect(1.5, 'e', 'wet'), effect(6.5, 'e', 'wet')] })).toEqual([7]);
});

test('a ready action starts as soon as its condition holds', () => {
  expect(fired('low_ready', 7)).toEqual([6]);
  expect(fired('wet_ready', 3, { steps: [effect(1.5, 'e', 'wet')] })).toEqual([1.5]);
});

test('once is not used up while the condition fails', () => {
  expect(fired('single', 6)).toEqual([3]);
});

test('blocked_by and a stun hold back a triggered action', () => {
  expect(fired('shy', 3, { steps: [effect(1.5, 'e', 'wet')] })).toEqual([1, 3]);
  expect(fired('certain', 4, { steps: [effect(1.5, 'e', 'stun')] })).toEqual([1, 4]);
});

describe('every', () => {
  test('fires the nth time, the 2nth and so on', () => {
    expect(fired('third', 9)).toEqual([3, 6, 9]);
  });

  test('counts only the times that the rest hold', () => {
    expect(fired('second_low', 7)).toEqual([4, 6]);
  });

  test('does not count while the action is on cooldown', () => {
    expect(fired('second_rested', 9)).toEqual([2, 6]);
  });

  test('is counted for each owner', () => {
    const blows = [1, 2, 3, 4].map((at) => start(at, 'Smite'));
    const run = play(4, [enemy('a', 'third', 0), enemy('b', 'third', 0, { at: 1.5 }), ...blows]);
    expect(run.rows('start', 't source', { action: 'Action.Third' })).toEqual([
      [3, 'a'],
      [4, 'b'],
    ]);
  });
});

describe('chance', () => {
  const tosses = (seed) => play(49.95, [enemy('e', 'coin', 0)], { seed }).times('start', { action: 'Action.Coin' });

  test('of 1 always holds', () => {
    expect(fired('certain', 3)).toEqual([1, 2, 3]);
  });

  test('holds that share of the time', () => {
    // 1,000 tries at a quarter: 250, with a standard deviation of 14.
    expect(Math.abs(tosses(1).length - 250)).toBeLessThan(56);
  });

  test("follows the world's seed", () => {
    expect(tosses(1)).toEqual(tosses(1));
    expect(tosses(1)).not.toEqual(tosses(2));
  });
});
