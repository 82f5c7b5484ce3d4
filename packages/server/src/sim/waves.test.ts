import { expect, test } from 'vitest';
import { arena, play, unit, UNITS } from './testing/arena.ts';

const wave = (enemy_types, spawn_interval = 1, next_wave_interval = 10) => ({
  enemy_types,
  spawn_interval,
  next_wave_interval,
});
const level = (waves, more = {}) => ({ waves: true, pack: arena({ level: { waves }, ...more }) });

test('a wave releases one enemy each interval, the first after one; the next wave counts from its start', () => {
  expect(play(18, [], level([wave({ post: 3 }, 0.5), wave({ post: 2 })])).times('spawn')).toEqual([
    5.5, 6, 6.5, 16, 17,
  ]);
});

test('waves that overlap lose no enemy, and an interval is at least a tick', () => {
  expect(play(18, [], level([wave({ post: 3 }, 2, 1), wave({ post: 2 }, 0)])).times('spawn')).toEqual([
    6.05, 6.1, 7, 9, 11,
  ]);
});

test('the queue is shuffled by the seed', () => {
  const options = level([wave({ post: 6, blob: 6 }, 0.1)]);
  const order = (seed) =>
    play(7, [], { ...options, seed })
      .rows('spawn', 'class')
      .flat();
  expect(order(1).toSorted()).toEqual([...Array(6).fill('blob'), ...Array(6).fill('post')]);
  expect(order(1)).toEqual(order(1));
  expect(order(1)).not.toEqual(order(2));
});

test('the match is lost at the leak that takes the last HP', () => {
  expect(play(99, [], level([wave({ blob: 8 })])).end).toMatchObject({ t: 30, outcome: 'lost', leaks: 5, homeHp: 0 });
});

test('losing the last HP to the last enemy is a loss', () => {
  expect(play(99, [], level([wave({ blob: 5 })])).end.outcome).toBe('lost');
});

test('the match is won when every enemy has died or leaked, and not between waves', () => {
  const options = level([wave({ blob: 1 }, 1, 40), wave({ blob: 1 })], {
    player_data: { guard: { ...UNITS.guard, atk: 999 } },
  });
  // The second enemy appears at 46 s, and is in reach from 250 px, at 50.2 s; it is seen in the next tick.
  expect(play(99, [unit('g', 'guard', 300, { at: 30 })], options).end).toMatchObject({
    t: 50.45,
    outcome: 'won',
    kills: 1,
    leaks: 1,
    homeHp: 4,
  });
});

test('a scenario without waves runs its time out', () => {
  expect(play(30, []).lines).toEqual([
    { t: 30, event: 'end', outcome: 'timeout', kills: 0, leaks: 0, homeHp: 5, hash: expect.any(String) },
  ]);
});

test('a scenario that does not fit the pack names every step at fault', () => {
  const steps = [unit('a', 'gaurd', 0), { do: 'upgrade', name: 'b' }, { do: 'enemy', class: 'blob', start: 99 }];
  expect(() => play(1, steps)).toThrow(/steps\[0\]\.class.*\n.*steps\[1\]\.name.*\n.*steps\[2\]\.start/);
});
