import { describe, expect, test } from 'vitest';
import { applyCommand } from '../../commands/apply.ts';
import { step } from '../../step.ts';
import { effect, enemy, start, unit, UNITS } from '../../testing/arena.ts';
import { inPlay, on, paidMatch, playerOf, pure, purse } from '../../testing/language.ts';

const play = playerOf({
  action_data: {
    sting: on('hit', pure(7)),
    bite: on('hit', pure(9)),
    greet: on('spawn', { credits: 1 }),
  },
  status_data: { old: {}, new: {}, strong: { atk: 2 } },
  skill_data: { frenzy: { atk: 3, duration: 5, cooldown: 2 } },
  player_data: {
    squire: {
      ...UNITS.guard,
      tags: ['Young'],
      effects: ['old'],
      actions: ['sting'],
      promotions: ['paladin', 'king', 'sentry'],
    },
    paladin: {
      ...UNITS.guard,
      ...{ hp: 2000, atk: 200, def: 80, range: 100, atk_interval: 1, cost: 40, buyable: false, skill: 'frenzy' },
      ...{ tags: ['Holy'], effects: ['new'], actions: ['bite', 'greet'], promotions: ['sentry'] },
    },
    king: { ...UNITS.guard, cost: 500 },
    sentry: { ...UNITS.guard, block: 1 },
    page: { ...UNITS.bow, promotions: ['medic'] },
  },
  rules: { max_level: 3, stats_by_level: [1, 1.25, 1.5] },
});
const squire = (more = {}) => unit('u', 'squire', 300, { level: 3, ...more });
const promote = (at, type = 'paladin') => ({ do: 'promote', at, name: 'u', class: type });

/** A match in which seat 0 has placed a unit, and a way to give it orders. */
function placed(type, spot) {
  const world = paidMatch(play.pack);
  const { unit: id } = applyCommand(world, 0, 'startAction', { action: 'Action.Place', class: type, spot });
  const order = (action, args = {}, seat = 0) =>
    applyCommand(world, seat, 'startAction', { action: `Action.${action}`, unit: id, ...args });
  return { world, id, order };
}

describe('Action.Promote', () => {
  /** Placing and two upgrades leave 70 credits. */
  function veteran() {
    const match = placed('squire', 11);
    match.order('Upgrade');
    match.order('Upgrade');
    return match;
  }

  test("costs the new class's cost, and keeps the id, the spot and the level", () => {
    const { world, id, order } = veteran();
    expect(order('Promote', { class: 'paladin' }).ok).toBe(true);
    expect(inPlay(world, 'paladin')).toMatchObject([{ id, spot: 11, seat: 0, character: { level: 3 } }]);
    expect([inPlay(world, 'squire'), purse(world, 0)]).toEqual([[], 30]);
  });

  test.each([
    ['too dear', 'king', 0, 'not_enough_credits'],
    ['not one of its promotions', 'guard', 0, 'invalid'],
    ['asked for by another player', 'paladin', 1, 'not_owner'],
  ])('is refused, for nothing, if it is %s', (_, type, seat, reason) => {
    const { world, order } = veteran();
    expect(Object.values(order('Promote', { class: type }, seat))).toEqual([false, reason]);
    expect([inPlay(world, 'squire').length, purse(world, 0), purse(world, 1)]).toEqual([1, 70, 100]);
  });

  test('is refused below max_level', () => {
    expect(play(1, [squire({ level: 2 }), promote(1)]).rows('refused', 'reason')).toEqual([['invalid']]);
  });

  test("gives the new class's stats at the old level and rarity, and heals", () => {
    const run = play(1, [squire({ rarity: 3, hp: 1 }), promote(1)]);
    const stats = ['Health', 'HealthMax', 'AttackDamage', 'Defense', 'Range', 'AttackInterval'];
    expect(stats.map((name) => Math.round(run.value('u', name)))).toEqual([3600, 3600, 360, 144, 100, 1]);
    expect(run.pawn('u').character).toMatchObject({ level: 3, rarity: 3 });
  });

  test("swaps the old class's actions, tags and statuses for the new one's", () => {
    const run = play(4.5, [squire(), enemy('e', 'post', 280), promote(3)]);
    expect(run.rows('damage', 'amount').flat().slice(0, 4)).toEqual([150, 7, 300, 9]);
    expect(run.pawn('u').tags).toEqual(['Holy']);
    expect([run.times('stop', { action: 'Effect.old' }), run.times('start', { action: 'Effect.new' })]).toEqual([
      [3],
      [3],
    ]);
  });

  test('swaps the skill', () => {
    expect(play(3, [squire(), promote(1), start(3, 'Skill', { name: 'u' })]).value('u', 'AttackDamage')).toBe(900);
  });

  test('keeps a status that it was given, on the new stats', () => {
    expect(play(1, [squire(), effect(0, 'u', 'strong'), promote(1)]).value('u', 'AttackDamage')).toBe(600);
  });

  test('does not fire spawn', () => {
    const run = play(2, [squire(), promote(1)]);
    expect([run.pawn('u').blueprint, run.times('credits')]).toEqual(['paladin', []]);
  });

  test('can be followed by a promotion of the new class', () => {
    expect(play(2, [squire(), promote(1), promote(2, 'sentry')]).pawn('u').blueprint).toBe('sentry');
  });

  test('holds no more enemies than the new class blocks', () => {
    const { pawn } = play(2, [squire(), enemy('a', 'post', 280), enemy('b', 'post', 280), promote(1, 'sentry')]);
    expect(pawn('u').blocker.enemies).toHaveLength(1);
  });

  test('can make a healer of an archer in the middle of a swing', () => {
    const steps = [
      unit('u', 'page', 0, { level: 3 }),
      unit('friend', 'statue', 50, { hp: 1 }),
      enemy('e', 'post', 200),
    ];
    const run = play(4.5, [...steps, promote(1.7, 'medic')]);
    expect([run.times('damage'), run.rows('heal', 'target amount')[0]]).toEqual([[], ['friend', 150]]);
  });
});

describe('Action.Priority', () => {
  const pair = [enemy('near', 'dummy', 100), enemy('far', 'dummy', 200)];

  test('is free, and only for the owner', () => {
    const { world, order } = placed('bow', 21);
    expect([order('Priority', { priority: 'first' }).ok, purse(world, 0)]).toEqual([true, 92]);
    expect(Object.values(order('Priority', { priority: 'last' }, 1))).toEqual([false, 'not_owner']);
  });

  test("a scenario's unit takes a priority, which is its own and not its class's", () => {
    const run = play(3, [unit('a', 'bow', 0, { priority: 'first' }), unit('b', 'bow', 0), ...pair]);
    expect(run.rows('damage', 'source target')).toEqual([
      ['a', 'far'],
      ['b', 'near'],
    ]);
  });

  test('changes whom the next swing is for', () => {
    const run = play(2.6, [unit('u', 'bow', 0), ...pair]);
    applyCommand(run.world, 0, 'startAction', { action: 'Action.Priority', unit: run.pawn('u').id, priority: 'first' });
    while (run.world.data.tick <= 80) step(run.world);
    expect(run.rows('damage', 'target')).toEqual([['near'], ['far']]);
  });
});
