import { expect, test } from 'vitest';
import { applyCommand } from '../../commands/apply.ts';
import { enemy, start, unit, UNITS } from '../../testing/arena.ts';
import { inPlay, paidMatch, playerOf, purse } from '../../testing/language.ts';

const wave = (reward) => ({ enemy_types: { dummy: 1 }, spawn_interval: 1, next_wave_interval: 10, reward });
const play = playerOf({
  power_data: { conjure: { do: [{ summon: 'wall' }] } },
  player_data: { guard: { ...UNITS.guard, promotions: ['wall'] } },
  rules: { home_hp: 7, income: 0, max_level: 1 },
  level: { home_hp: 2, classes: ['guard'], waves: [wave(20), wave(undefined), wave(35)] },
});

test("a level's home_hp replaces that of the rules", () => {
  expect(play(0, []).end.homeHp).toBe(2);
  const leakers = [1190, 1150].map((x) => enemy(`e${x}`, 'blob', x));
  expect(play(3, leakers, { waves: true }).end).toMatchObject({ outcome: 'lost', leaks: 2 });
});

test("only a level's classes can be placed there", () => {
  const world = paidMatch(play.pack);
  const place = (type) => applyCommand(world, 0, 'startAction', { action: 'Action.Place', class: type, spot: 11 }).ok;
  expect([place('wall'), place('guard')]).toEqual([false, true]);
});

test('a class that is off the roster can still come by promotion or summoning', () => {
  const promote = { do: 'promote', name: 'u', class: 'wall' };
  const { world } = play(0, [unit('u', 'guard', 0), promote, start(0, 'Conjure', { x: 500, y: 200 })]);
  expect(inPlay(world, 'wall')).toHaveLength(2);
});

test("each player gets a wave's whole reward as it begins", () => {
  const run = play(26, [unit('u', 'statue', 900, { seat: 1 })], { waves: true });
  expect(run.rows('credits', 't seat amount')).toEqual([
    [5, 0, 20],
    [5, 1, 20],
    [25, 0, 35],
    [25, 1, 35],
  ]);
  expect([0, 1].map((seat) => purse(run.world, seat))).toEqual([65, 65]);
});

test('a wave that is called early pays its reward then', () => {
  const world = paidMatch(play.pack, { waves: 'timed' });
  applyCommand(world, 0, 'callWave', {});
  expect([0, 1].map((seat) => purse(world, seat))).toEqual([120, 120]);
});
