import { toTicks } from '@holdline/shared/rules/time';
import { describe, expect, test } from 'vitest';
import { arena, effect, ENEMIES, enemy, play, unit, UNITS } from './testing/arena.ts';

const withSpeed = (speed) => arena({ enemy_data: { blob: { ...ENEMIES.blob, speed } } });

test.each([
  [0.024, 0],
  [0.025, 1],
  [0.175, 4],
  [0.475, 10],
  [2, 40],
])('%f s is %i ticks', (seconds, ticks) => {
  expect(toTicks(seconds)).toBe(ticks);
});

describe('a prefab', () => {
  test('scales hp, atk and def by level and rarity, unrounded, on both sides', () => {
    const { value } = play(0, [
      unit('a', 'guard', 900, { level: 2, rarity: 3 }),
      enemy('b', 'blob', 0, { level: 4, rarity: 2 }),
    ]);
    const stats = (name) => ['HealthMax', 'AttackDamage', 'Defense', 'Range'].map((stat) => value(name, stat));
    expect(stats('a')).toEqual([630, 126, 50.4, 30].map((stat) => expect.closeTo(stat, 9)));
    expect(stats('b')).toEqual([253, 88.55, 25.3, 20].map((stat) => expect.closeTo(stat, 9)));
  });

  test("follows a pack's own curves", () => {
    const pack = arena({ rules: { stats_by_level: [1, 2, 5] } });
    const run = play(
      0,
      [2, 9].map((level) => unit(`l${level}`, 'guard', 900, { level })),
      { pack },
    );
    expect(run.rows('spawn', 'hp')).toEqual([[1000], [2500]]);
  });

  test('never uses an id twice', () => {
    const run = play(1, [
      unit('a', 'guard', 0),
      { at: 0.5, do: 'retreat', name: 'a' },
      unit('b', 'guard', 0, { at: 1 }),
    ]);
    expect(run.pawn('b').id).toBe(run.pawn('a').id + 1);
  });
});

describe('paths', () => {
  test.each([
    [60, 20],
    [75, 16],
    [70, 17.15],
    [2400, 0.5],
    [100_000, 0.05],
  ])('1200 px at %i px/s take %f s', (speed, seconds) => {
    const run = play(21, [enemy('e', 'blob')], { pack: withSpeed(speed) });
    expect(run.times('leak')).toEqual([seconds]);
    expect(run.end).toMatchObject({ leaks: 1, kills: 0, homeHp: 4 });
  });

  test('starts and forks are picked evenly, and by the seed', () => {
    const leakTimes = (seed) =>
      play(
        16,
        Array.from({ length: 400 }, (_, n) => enemy(`e${n}`, 'blob')),
        { level: 2, seed },
      ).rows('leak', 't target');
    const rows = leakTimes(1);
    const share = (seconds) => rows.filter(([t]) => t === seconds).length / 400;
    expect([share(5), share(10), share(15)]).toEqual([0.5, 0.25, 0.25].map((p) => expect.closeTo(p, 0.8)));
    expect(leakTimes(1)).toEqual(rows);
    expect(leakTimes(2)).not.toEqual(rows);
  });
});

describe('blocking', () => {
  test('catches an enemy just inside the radius, and holds it there', () => {
    // It is 40 px short of x = 340 at 5 s exactly, which is not yet strictly nearer.
    const run = play(9, [unit('w', 'wall', 340), enemy('e', 'blob')]);
    expect(run.rows('block', 't source target')).toEqual([[5.1, 'w', 'e']]);
    expect(run.pawn('e').position.x).toBeGreaterThan(300);
    expect(run.pawn('e').position.x).toBeCloseTo(300, 2);
  });

  test.each([
    [40, 0],
    [39.9, 1],
  ])('a blocker %f px off the road makes %i blocks', (offset, blocks) => {
    expect(play(9, [unit('w', 'wall', 300, { y: 200 + offset }), enemy('e', 'blob')]).times('block')).toHaveLength(
      blocks,
    );
  });

  test.each([3000, 100_000])('catches an enemy at %i px/s', (speed) => {
    const run = play(2, [unit('w', 'wall', 1100), enemy('e', 'blob')], { pack: withSpeed(speed) });
    expect(run.end.leaks).toBe(0);
    expect(run.pawn('e').position.x).toBeCloseTo(1060, 2);
  });

  test('a full blocker lets the rest by without delay, and a ranged unit blocks nobody', () => {
    const run = play(21, [unit('w', 'wall', 300), unit('m', 'medic', 600), enemy('a', 'blob'), enemy('b', 'blob')]);
    expect(run.rows('block', 'target')).toEqual([['a']]);
    expect(run.rows('leak', 't target')).toEqual([[20, 'b']]);
  });

  test('an enemy near two blockers takes one slot, of the nearer; a tie goes to the lower id', () => {
    const blockersOf = (x) =>
      play(3, [unit('a', 'wall', 280), unit('b', 'wall', 320), enemy('e', 'post', x)]).rows('block', 'source');
    expect(blockersOf(301)).toEqual([['b']]);
    expect(blockersOf(300)).toEqual([['a']]);
  });

  test('a slot comes back when its enemy dies', () => {
    const pack = arena({ player_data: { guard: { ...UNITS.guard, block: 1 } } });
    const run = play(3, [unit('g', 'guard', 300), enemy('a', 'post', 290, { hp: 1 }), enemy('b', 'post', 280)], {
      pack,
    });
    expect(run.rows('release', 't target')).toEqual([[2.2, 'a']]);
    expect(run.rows('block', 't target')).toEqual([
      [0, 'a'],
      [2.25, 'b'],
    ]);
  });

  test.each([
    ['retreats', { hp: 500 }, [{ at: 1, do: 'retreat', name: 'a' }], 1],
    ['dies', { hp: 1 }, [], 2.3],
  ])('when a blocker %s, its enemy walks on to the next', (_how, health, steps, releasedAt) => {
    const run = play(9, [unit('a', 'wall', 300, health), unit('b', 'wall', 500), enemy('e', 'blob', 290), ...steps]);
    expect(run.rows('release', 't source')).toEqual([[releasedAt, 'a']]);
    expect(run.rows('block', 'source')).toEqual([['a'], ['b']]);
  });
});

describe('facing', () => {
  test('follows the direction of travel', () => {
    const run = play(1, [enemy('east', 'blob', 0, { start: 1 }), enemy('west', 'blob', 0, { start: 6 })], { level: 2 });
    expect([run.pawn('east').character.facingRight, run.pawn('west').character.facingRight]).toEqual([true, false]);
  });

  test('turns a blocked enemy to its blocker', () => {
    expect(play(1, [unit('w', 'wall', 300), enemy('e', 'blob', 320)]).pawn('e').character.facingRight).toBe(false);
  });

  test('turns an attacker to its target, and leaves it so afterwards', () => {
    const facingAt = (seconds) =>
      play(seconds, [unit('g', 'guard', 300), enemy('e', 'post', 280, { hp: 1 })]).pawn('g').character.facingRight;
    expect([1, 2, 5].map(facingAt)).toEqual([true, false, false]);
  });

  // The bow swings from 1.5 s to 2.3 s, and the blob walks 3 px a tick.
  test.each([1.65, 1.8, 1.95, 2.1, 2.2])('turns in mid-swing as its target walks past, at %f s', (seconds) => {
    const steps = [unit('b', 'bow', 300, { y: 100 }), enemy('e', 'blob', 301.5 - 60 * seconds)];
    expect([seconds - 0.05, seconds].map((each) => play(each, steps).pawn('b').character.facingRight)).toEqual([
      false,
      true,
    ]);
  });
});

test('a slow halves the speed for its three seconds', () => {
  const run = play(25, [enemy('e', 'blob'), effect(0, 'e', 'slow')]);
  expect(run.times('leak')).toEqual([21.5]);
});
