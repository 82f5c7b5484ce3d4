import { expect, test } from 'vitest';
import { arena, effect, ENEMIES, enemy, play, sheet, start, unit, UNITS } from './testing/arena.ts';

const twitch = { trigger: 'hurt', targets: 'self', damage: 1, heal: 1 };
const numbered = (count, action) => Object.fromEntries([...Array(count).keys()].map((n) => [`a${n}`, action]));
const withActions = (action_data, more = {}) =>
  arena({ action_data, enemy_data: { post: { ...ENEMIES.post, actions: Object.keys(action_data) } }, ...more });

test.each([12, 1000])('each of %i actions that answer each other fires once for each blow', (count) => {
  const pack = withActions(numbered(count, twitch));
  const { times, rows } = play(5, [unit('g', 'guard', 300), enemy('e', 'post', 290)], { pack });
  const blows = times('damage', { source: 'g' });
  expect(blows).toHaveLength(2);
  const expected = blows.flatMap((t) => [...Array(count).keys()].map((n) => `${t},Action.A${n}`));
  expect(rows('start', 't action', { source: 'e' }).map(String).sort()).toEqual(expected.sort());
});

test('an action that stuns its own owner out of running does not fire again in the same chain', () => {
  const pack = withActions({ a: twitch, b: { ...twitch, effect: 'stun' }, c: twitch });
  const { times } = play(
    0,
    [enemy('e', 'post', 290), start(0, 'Barrage', { x: 290, y: 200 }), { ...start(0, 'Barrage'), do: 'stopAction' }],
    { pack },
  );
  expect(times('start', { action: 'Action.A' })).toEqual([0]);
  expect(times('start', { action: 'Action.B' })).toEqual([0]);
});

test('all that one timer sets off is one chain, across every owner', () => {
  const pack = withActions({ quake: { trigger: 'ready', damage: 10, once: true }, flinch: { ...twitch, damage: 0 } });
  const walls = ['a', 'b', 'c'].flatMap((name) => [unit(name, 'wall', 900), effect(0, name, 'thorns')]);
  const { times } = play(1, [...walls, enemy('e', 'post', 100)], { pack });
  expect(times('damage', { target: 'e' })).toEqual([0, 0, 0]);
  expect(times('start', { action: 'Action.Flinch' })).toEqual([0]);
});

test('thorns answer once in a chain, and again in the next', () => {
  const pack = withActions(numbered(3, { trigger: 'hurt', damage: 100 }));
  const { times } = play(5, [unit('g', 'guard', 300), effect(0, 'g', 'thorns'), enemy('e', 'post', 290)], { pack });
  expect(times('damage', { source: 'e' })).toHaveLength(2 * 3);
  // A blow and one reflection, twice.
  expect(times('damage', { source: 'g' })).toHaveLength(2 * 2);
});

test('two timers in one tick are two chains', () => {
  const status_data = numbered(2, { period: 1, damage: 5 });
  const pack = withActions({ flinch: { ...twitch, damage: 0 } }, { status_data });
  const { times } = play(1, [enemy('e', 'post'), effect(0, 'e', 'a0'), effect(0, 'e', 'a1')], { pack });
  expect(times('start', { action: 'Action.Flinch' })).toEqual([1, 1]);
});

test.each([
  ['lobbed', { total_flight_time: 86_400 }],
  ['straight', { speed: 1, radius: 5 }],
])('past the limit a %s projectile arrives at once, with all of its damage', (_kind, flight) => {
  const pack = arena({
    player_data: { bow: { ...UNITS.bow, atk_interval: 0, projectile: 'slow' } },
    enemy_data: { post: { ...ENEMIES.post, hp: 1e9 } },
    projectile_data: { slow: { ...sheet, ...flight } },
  });
  const bows = Array.from({ length: 500 }, (_, n) => unit(`b${n}`, 'bow', 100));
  const { world, times, value } = play(4.5, [...bows, enemy('e', 'post', 300)], { pack });
  // A scenario has the limits of the largest match.
  const limit = 40_000;
  const fired = times('start', { action: 'Action.Attack' }).length;
  expect(fired).toBeGreaterThan(limit);
  expect(world.data.lobs.length + world.data.bodies.length).toBe(limit);
  expect(value('e', 'Health')).toBe(1e9 - 100 * (fired - limit));
});
