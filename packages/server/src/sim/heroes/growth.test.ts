import { describe, expect, test } from 'vitest';
import { scoreOf } from '../commands/read.ts';
import { enemy, unit } from '../testing/arena.ts';
import { hero, HEROES, heroPlayerOf, move, SCOUT, smite } from '../testing/heroes.ts';
import { jabUnit } from '../testing/language.ts';

const play = heroPlayerOf({
  hero_data: { armoured: { ...SCOUT, def: 20 }, rester: { ...HEROES.knight, atk_interval: 1000, rest_heal: 0.1 } },
});
/** A unit of seat 3 kills this many. */
const kills = (at, count) => [
  ...Array(count).fill(enemy(undefined, 'dummy', 50, { at })),
  unit(undefined, 'smite', 50, { at, seat: 3 }),
];
const levelsOf = (run, ...names) => names.map((name) => run.pawn(name).character.level);

describe("heroes gain levels from the whole party's kills", () => {
  const pair = [hero('h', 'armoured', 300), hero('m', 'scout', 900)];

  test.each([
    [1, 1],
    [2, 2],
    [3, 2],
    [4, 3],
    [50, 3],
  ])("with %d of somebody else's kills, all have level %d", (count, level) => {
    expect(levelsOf(play(1, [...pair, ...kills(1, count)]), 'h', 'm')).toEqual([level, level]);
  });

  test('leaks and fallen defenders are no kills', () => {
    const losses = [1, 2].flatMap(() => [enemy(undefined, 'blob', 1190), unit(undefined, 'statue', 50)]);
    const run = play(1, [...pair, ...losses, smite(1, 50)]);
    expect([run.end.leaks, run.times('death').length, ...levelsOf(run, 'h')]).toEqual([2, 2, 1]);
  });

  test('a level multiplies hp, atk and def, but not speed', () => {
    const run = play(3, [...pair, move(0, 600), ...kills(1, 2)]);
    expect(['HealthMax', 'AttackDamage', 'Defense'].map((name) => run.value('h', name))).toEqual([1500, 150, 30]);
    expect(run.times('arrive')).toEqual([3]);
  });

  test('a hurt hero keeps its share of HP, and nobody scores for healing', () => {
    const run = play(1, [hero('h', 'scout', 300, { hp: 400 }), ...kills(1, 4)]);
    expect([run.value('h', 'Health'), scoreOf(run.world, 0).healing]).toEqual([800, 0]);
  });

  test('a hero that comes late has the level at once', () => {
    expect(play(2, [...kills(1, 2), hero('h', 'scout', 300, { at: 2 })]).rows('spawn', 'hp', { target: 'h' })).toEqual([
      [1500],
    ]);
  });

  test('levels last through a fall, and those gained meanwhile count', () => {
    const steps = [...pair, ...kills(0, 2), smite(1, 300)];
    const hp = (...more) => play(11, [...steps, ...more]).rows('revive', 't hp');
    expect([hp(), hp(...kills(2, 2))]).toEqual([[[11, 1500]], [[11, 2000]]]);
    expect(hp(...kills(2, 2), move(0, 350, 200, 'm'))).toEqual([[7.5, 1000]]);
  });

  test('a level that lowers the numbers is no wound', () => {
    const fading = heroPlayerOf({ rules: { hero_stats_by_level: [1, 0.5] } });
    const run = fading(1, [hero('h', 'scout', 300, { hp: 800 }), ...kills(1, 2)]);
    expect([run.value('h', 'Health'), run.times('damage', { target: 'h' })]).toEqual([400, []]);
  });
});

describe('rest_heal', () => {
  const hurt = hero('h', 'rester', 300, { hp: 750, at: 0.5 });

  test('heals its share each second up to full, walking too, and scores nothing', () => {
    const run = play(5, [hurt, move(1.5, 1200)]);
    expect(run.rows('heal', 't amount').flat()).toEqual([1, 100, 2, 100, 3, 50]);
    expect(scoreOf(run.world, 0).healing).toBe(0);
  });

  test('waits while it has somebody to fight', () => {
    const run = play(3, [hurt, enemy('e', 'dummy', 310), unit('u', 'smite', 310, { at: 2.5 })]);
    expect(run.times('heal')).toEqual([3]);
  });

  test('does not raise a hero that is down, and is 0 by default', () => {
    expect(play(5, [hurt, smite(0.5, 300)]).times('heal')).toEqual([]);
    expect(play(5, [hero('h', 'scout', 300), jabUnit(0, 300)]).value('h', 'Health')).toBe(900);
  });
});
