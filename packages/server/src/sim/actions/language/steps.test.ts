import { describe, expect, test } from 'vitest';
import { effect, enemy, sheet, unit, UNITS } from '../../testing/arena.ts';
import { allies, DUMMY, foes, inPlay, jabEnemy, on, playerOf, pure, purse, STATUE } from '../../testing/language.ts';

const all = foes();
const play = playerOf({
  actions: {
    mark_first: on('spawn', [{ effect: 'frail', to: all }, pure(100, all)]),
    mark_last: on('spawn', [pure(100, all), { effect: 'frail', to: all }]),
    twice: on('spawn', [pure(100, foes({ count: 1 })), pure(50, foes({ count: 1 }))]),
    plain: on('spawn', { damage: 100, to: all }),
    typed: on('spawn', { damage: 100, type: 'physical', to: all }),
    by_base: on('spawn', pure({ base: 30 }, all)),
    by_atk: on('spawn', pure({ atk: 0.5 }, all)),
    by_hp: on('spawn', pure({ hp_max: 0.02 }, all)),
    by_all: on('spawn', pure({ base: 30, atk: 0.5, hp_max: 0.02 }, all)),
    late: on('spawn', pure({ atk: 1 }, all), { delay: 1 }),
    mirror: on('hurt', pure({ hp_lost: 0.25 })),
    leech: on('hit', { heal: { hp_lost: 0.5 }, to: 'self' }),
    mend: on('spawn', { heal: { base: 50, hp_max: 0.1 }, to: allies({ except: 'self' }) }),
    curse: on('spawn', { effect: 'slow', to: all }),
    cure: on('spawn', { dispel: 'slow', to: all }),
    volley: on('spawn', { shoot: 'arrow', damage: { atk: 0.5 }, to: foes({ count: 2 }) }),
    dart: on('spawn', { shoot: 'dart', damage: 30, to: foes({ count: 1 }) }),
    mortar: on('spawn', { shoot: 'bomb', damage: { hp_max: 0.1 }, to: foes({ count: 1 }) }),
    fade: on('hurt', { vanish: true }),
    burst: on('death', pure(7, all)),
  },
  action_data: {
    shove: on('spawn', { push: 100, to: all }),
    pay: on('spawn', { credits: 12 }),
    fume: on('spawn', { rage: 60 }),
    loot: on('hit', [{ credits: 2 }, { rage: 5 }]),
  },
  status_data: { frail: { damage_taken: 2 }, strong: { atk: 3 }, bubble: { shield: 60 } },
  projectile_data: {
    dart: { ...sheet, speed: 1000, radius: 5 },
    bomb: { ...sheet, total_flight_time: 0.5, splash: 50 },
  },
  player_data: {
    ...Object.fromEntries(['shove', 'pay', 'fume'].map((id) => [id, { ...STATUE, actions: [id] }])),
    looter: { ...UNITS.guard, actions: ['loot'] },
    vampire: { ...UNITS.guard, actions: ['leech'] },
    mage: { ...STATUE, damage_type: 'magic', actions: ['plain', 'typed', 'dart'] },
  },
  enemy_data: {
    armoured: { ...DUMMY, def: 20, res: 0.5 },
    ghost: { ...DUMMY, bounty: 10, actions: ['fade', 'burst'] },
  },
  rules: { rage_per_damage_dealt: 0, rage_per_damage_taken: 0, income: 0 },
});
const dealt = (type, victim = 'post', more = {}) =>
  play(1, [enemy('e', victim, 300), unit('u', type, 0, more)])
    .rows('damage', 'amount')
    .flat();

describe('order', () => {
  test('steps run in order', () => {
    expect([dealt('mark_first'), dealt('mark_last')]).toEqual([[200], [100]]);
  });

  test('each step finds its targets after the one before has acted', () => {
    const run = play(0, [enemy('a', 'dummy', 100, { hp: 100 }), enemy('b', 'dummy', 200), unit('u', 'twice', 0)]);
    expect(run.rows('damage', 'target amount')).toEqual([
      ['a', 100],
      ['b', 50],
    ]);
  });
});

describe('amounts', () => {
  test.each([
    ['by_base', 30],
    ['by_atk', 50],
    ['by_hp', 200],
    ['by_all', 280],
  ])('%s is %i from an owner with 100 atk to a victim with 10,000 max HP', (type, amount) => {
    expect(dealt(type)).toEqual([amount]);
  });

  test("atk follows the owner's level, and a number does not", () => {
    expect([dealt('by_atk', 'post', { level: 11 }), dealt('by_base', 'post', { level: 11 })]).toEqual([[75], [30]]);
  });

  test("atk includes the owner's buffs as the step lands", () => {
    const run = play(1, [enemy('e', 'post', 300), unit('u', 'late', 0), effect(0.5, 'u', 'strong')]);
    expect(run.rows('damage', 't amount')).toEqual([[1, 300]]);
  });

  test("hp_max is each recipient's own, whatever its HP now", () => {
    const run = play(0, [enemy('a', 'post', 100, { hp: 500 }), enemy('b', 'dummy', 200), unit('u', 'by_hp', 0)]);
    expect(run.rows('damage', 'amount')).toEqual([[200], [20]]);
  });

  test('hp_lost is what the blow took from the owner', () => {
    const run = play(1, [enemy('e', 'mirror', 300), jabEnemy(1, 300)]);
    expect(run.rows('damage', 'amount', { source: 'e' })).toEqual([[25]]);
  });

  test.each([
    ['armour', [enemy('e', 'armoured', 280)], 40],
    ['a shield', [enemy('e', 'dummy', 280), effect(0, 'e', 'bubble')], 20],
    ['overkill', [enemy('e', 'dummy', 280, { hp: 30 })], 15],
  ])('hp_lost leaves out %s', (_, victim, healed) => {
    expect(play(3, [unit('u', 'vampire', 300, { hp: 1 }), ...victim]).rows('heal', 'amount')).toEqual([[healed]]);
  });
});

test("damage and shoot have the owner's type unless they name one", () => {
  expect([dealt('plain', 'armoured'), dealt('mage', 'armoured')]).toEqual([[80], [50, 80, 15]]);
});

test('heal restores HP up to the maximum', () => {
  const run = play(0, [unit('a', 'statue', 10, { hp: 1 }), unit('b', 'statue', 20, { hp: 990 }), unit('u', 'mend', 0)]);
  expect(run.rows('heal', 'source target amount hp')).toEqual([
    ['u', 'a', 150, 151],
    ['u', 'b', 10, 1000],
  ]);
});

describe('effect and dispel', () => {
  test('effect gives a status for its duration', () => {
    const run = play(5, [enemy('e', 'dummy', 300), unit('u', 'curse', 0, { at: 1 })]);
    expect(['start', 'stop'].map((event) => run.times(event, { action: 'Effect.slow' }))).toEqual([[1], [4]]);
  });

  test('dispel ends that status and no other', () => {
    const steps = [
      enemy('e', 'blob'),
      effect(0, 'e', 'slow'),
      effect(0, 'e', 'frail'),
      unit('u', 'cure', 900, { at: 1 }),
    ];
    const run = play(1, steps);
    expect(run.rows('stop', 't action', { source: 'e' })).toEqual([[1, 'Effect.slow']]);
    expect(run.value('e', 'MoveSpeed')).toBe(60);
  });

  test('dispel does nothing to one without the status', () => {
    const run = play(1, [enemy('e', 'dummy'), unit('u', 'cure', 900)]);
    expect([run.rows('stop', 'action'), run.times('refused')]).toEqual([[['Action.Cure']], []]);
  });
});

describe('push', () => {
  const shove = (at = 0) => unit('u', 'shove', 900, { at, y: 0 });

  test.each([
    [300, 200],
    [150, 50],
    [100, 0],
    [40, 0],
  ])('moves an enemy from %i px back to %i, never past the start', (from, to) => {
    expect(play(1, [enemy('e', 'dummy', from), shove()]).pawn('e').position).toEqual({ x: to, y: 200 });
  });

  test('follows the route round a corner', () => {
    // The fork's branches part at (300, 0), so 50 px down either is 100 px after (250, 0).
    const ends = [1, 2, 3, 4].map(
      (seed) => play(0, [enemy('e', 'dummy', 350, { start: 1 }), shove()], { level: 2, seed }).pawn('e').position,
    );
    expect(ends).toEqual(Array(4).fill({ x: 250, y: 0 }));
  });

  test('a walker goes on from where it was pushed to', () => {
    expect(play(4, [enemy('e', 'blob'), shove(2)]).pawn('e').position.x).toBeCloseTo(4 * 60 - 100);
  });

  test('ends a block, and the enemy is caught again when it has walked back', () => {
    // From 180 px, it is inside the blocker's 40 px after 80 px, which is 27 steps of 3 px.
    const run = play(3, [unit('w', 'wall', 300), enemy('e', 'blob', 280), shove(1)]);
    expect([run.times('release'), run.times('block')]).toEqual([[1], [0, 2.35]]);
  });

  test('takes an enemy out of reach of an attacker, and into the reach of another', () => {
    const run = play(3, [unit('a', 'bow', 600), unit('b', 'bow', 0), enemy('e', 'dummy', 350), shove(1)]);
    expect(run.rows('damage', 't source')).toEqual([[2.5, 'b']]);
  });
});

describe('shoot', () => {
  test('fires a projectile at each target, which hurts as it lands', () => {
    const run = play(1, [...[100, 200, 300].map((x) => enemy(`e${x}`, 'armoured', x)), unit('u', 'volley', 0)]);
    expect(run.rows('damage', 't source target amount')).toEqual([
      [0.5, 'u', 'e100', 30],
      [0.5, 'u', 'e200', 30],
    ]);
  });

  test("an enemy's projectile hurts units", () => {
    const run = play(1, [unit('u', 'statue', 0), enemy('between', 'dummy', 100), enemy('e', 'dart', 300)]);
    expect(run.rows('damage', 'source target amount')).toEqual([['e', 'u', 30]]);
  });

  test("the projectile's splash applies, with hp_max of each recipient", () => {
    const run = play(1, [enemy('a', 'dummy', 100), enemy('b', 'post', 150), unit('u', 'mortar', 0)]);
    expect(run.rows('damage', 'target amount')).toEqual([
      ['a', 100],
      ['b', 1000],
    ]);
  });
});

describe('credits and rage', () => {
  test("credits go to the owner's player alone", () => {
    const run = play(1, [unit('u', 'pay', 0, { seat: 1, at: 1 })]);
    expect(run.rows('credits', 't seat amount')).toEqual([[1, 1, 12]]);
    expect([0, 1].map((seat) => purse(run.world, seat))).toEqual([10, 22]);
  });

  test("rage goes to the owner's player alone, up to 100", () => {
    const rage = (...steps) => [0, 1].map((seat) => purse(play(0, steps).world, seat, 'Rage'));
    const fume = unit('u', 'fume', 0, { seat: 1 });
    expect([rage(fume), rage(fume, { ...fume, name: 'v' })]).toEqual([
      [0, 60],
      [0, 100],
    ]);
  });

  test('both go to the owner when the trigger has an other, even a dead one', () => {
    const { world } = play(3, [unit('u', 'looter', 300), enemy('e', 'dummy', 280, { hp: 1 })]);
    expect([purse(world, 0), purse(world, 0, 'Rage')]).toEqual([12, 5]);
  });
});

describe('vanish', () => {
  test('takes the owner, not the other, out of play, with no death, kill or bounty', () => {
    const run = play(2, [enemy('e', 'ghost', 300), jabEnemy(1, 300)]);
    expect(run.rows('vanish', 't target')).toEqual([[1, 'e']]);
    expect([run.times('death'), run.times('credits'), run.times('damage', { source: 'e' })]).toEqual([[], [], []]);
    expect([inPlay(run.world, 'ghost'), run.end.kills, run.end.leaks]).toEqual([[], 0, 0]);
  });

  test("frees its blocker's slot", () => {
    const run = play(2, [
      unit('w', 'wall', 300),
      enemy('e', 'ghost', 290),
      enemy('next', 'dummy', 280),
      jabEnemy(1, 290),
    ]);
    expect(run.rows('block', 't target')).toEqual([
      [0, 'e'],
      [1, 'next'],
    ]);
  });
});
