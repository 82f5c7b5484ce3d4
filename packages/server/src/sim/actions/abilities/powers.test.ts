import { describe, expect, test } from 'vitest';
import { Commanders } from '../../queries.ts';
import { arena, enemy, play, start, unit } from '../../testing/arena.ts';

const post = enemy('e', 'post', 300);
const here = { x: 300, y: 200 };
const release = (at, more = {}) => ({ do: 'stopAction', at, action: 'Action.Barrage', ...here, ...more });
const firstBlow = (run) => run.rows('damage', 't amount')[0];

test('a commander gains rage as their units deal and take damage, but not from their powers', () => {
  const pack = arena({ rules: { rage_per_damage_dealt: 0.1, rage_per_damage_taken: 0.5 } });
  const rageOf = ({ world }) =>
    [...world.entities.query(Commanders)].map((commander) => commander.attributes.Rage.value);
  expect(rageOf(play(3, [unit('g', 'guard', 300, { seat: 1 }), enemy('e', 'blob', 280)], { pack }))).toEqual([
    0,
    80 * 0.1 + 30 * 0.5,
  ]);
  expect(rageOf(play(3, [post, start(0, 'Barrage'), release(1)], { pack }))).toEqual([0]);
});

test("Rally speeds up the player's own units for a while", () => {
  const run = play(9, [unit('mine', 'guard', 290), unit('theirs', 'guard', 310, { seat: 1 }), post, start(0, 'Rally')]);
  expect(run.times('start', { source: 'mine', action: 'Action.Attack' })).toEqual([1.2, 2.4, 3.6, 4.8, 6, 8]);
  expect(run.times('start', { source: 'theirs', action: 'Action.Attack' })).toEqual([2, 4, 6, 8]);
});

test('Shockwave stuns the enemies around the pointer, then cools down', () => {
  const steps = [enemy('in', 'post', 440), enemy('out', 'post', 441), unit('g', 'guard', 300)];
  const run = play(12, [...steps, ...[0, 11.95, 12].map((at) => start(at, 'Shockwave', here))]);
  expect(run.rows('start', 't source', { action: 'Effect.stun' })).toEqual([
    [0, 'in'],
    [12, 'in'],
  ]);
  expect(run.rows('refused', 't reason')).toEqual([[11.95, 'on_cooldown']]);
});

describe('Barrage', () => {
  test.each([
    [0, 120],
    [1, 210],
    [2, 300],
    [4, 300],
  ])('held for %i s deals %i where it is released, and burns', (seconds, amount) => {
    const run = play(5, [post, start(0, 'Barrage', { x: 900, y: 0 }), release(seconds)]);
    expect(firstBlow(run)).toEqual([seconds, amount]);
    expect(run.times('start', { action: 'Effect.burning' })).toEqual([seconds]);
  });

  test('cannot be started twice, and cools down from its release', () => {
    const run = play(17, [
      start(0, 'Barrage'),
      start(1, 'Barrage'),
      release(2),
      start(16.95, 'Barrage'),
      start(17, 'Barrage'),
    ]);
    expect(run.rows('refused', 't reason')).toEqual([
      [1, 'already_running'],
      [16.95, 'on_cooldown'],
    ]);
  });

  test('fires by itself if the release never comes', () => {
    expect(firstBlow(play(9, [post, start(0, 'Barrage', here)]))).toEqual([7, 300]);
  });
});

describe('the team combo', () => {
  const barrage = (at, seat) => [start(at, 'Barrage', { seat }), release(at + 2, { seat })];

  test.each([
    ["another's Barrage at 2 s", barrage(2, 1), 600],
    ["another's Barrage just after", barrage(2.05, 1), 300],
    ["the same player's Barrage", barrage(1, 0), 300],
    ['another power, then the Barrage', [start(0.5, 'Rally', { seat: 2 }), ...barrage(1, 1)], 600],
    [
      'a second Shockwave, which opens the window again',
      [start(1.5, 'Shockwave', { seat: 2, ...here }), ...barrage(3, 1)],
      600,
    ],
  ])('a Shockwave followed by %s', (_what, steps, amount) => {
    const run = play(6, [post, start(0, 'Shockwave', here), ...steps]);
    expect(firstBlow(run)[1]).toBe(amount);
    expect(run.times('combo')).toHaveLength(amount === 600 ? 1 : 0);
  });

  test('needs the right order', () => {
    expect(firstBlow(play(6, [post, ...barrage(0, 1), start(1, 'Shockwave', here)]))).toEqual([2, 300]);
  });

  test('doubles one Barrage only', () => {
    const run = play(4, [post, start(0, 'Shockwave', here), ...barrage(0.5, 1), ...barrage(0.6, 2)]);
    expect(run.rows('damage', 'amount').slice(0, 2)).toEqual([[600], [300]]);
  });
});
