import { describe, expect, test } from 'vitest';
import { applyCommand } from '../../commands/apply.ts';
import { ENEMIES, enemy, start, unit, UNITS } from '../../testing/arena.ts';
import { DUMMY, foes, inPlay, jabEnemy, on, paidMatch, playerOf, pure, purse } from '../../testing/language.ts';

const PRIORITIES = ['nearest', 'first', 'last', 'strongest', 'weakest'];
const play = playerOf({
  action_data: { burst: on('death', pure(7, foes())) },
  power_data: { smite: { do: [pure(5000, foes())] } },
  status_data: { soak: { duration: 1, grants: ['Wet'] }, dry_heat: { blocked_by: ['Wet'] } },
  player_data: {
    ...Object.fromEntries(PRIORITIES.map((priority) => [priority, { ...UNITS.bow, priority }])),
    picky_guard: { ...UNITS.guard, range: 0, priority: 'strongest' },
    mayfly: { ...UNITS.wall, lifetime: 2, actions: ['burst'] },
    secret: { ...UNITS.guard, buyable: false },
  },
  enemy_data: {
    fish: { ...DUMMY, tags: ['Wet'] },
    mayfly: { ...DUMMY, lifetime: 2, bounty: 30, actions: ['burst'] },
    rich: { ...ENEMIES.blob, hp: 100, bounty: 30 },
    heavy: { ...ENEMIES.blob, lives: 3 },
    harmless: { ...ENEMIES.blob, lives: 0 },
    bully: { ...ENEMIES.caster, speed: 0, priority: 'weakest' },
  },
  rules: { income: 0 },
});
const targets = (seconds, steps) => play(seconds, steps).rows('damage', 'target').flat();

test('tags are there from the start, block statuses, and outlast a status that grants them too', () => {
  const give = (at, effect) => ({ do: 'effect', at, name: 'e', effect });
  const run = play(3, [enemy('e', 'fish'), give(0, 'soak'), give(2, 'dry_heat')]);
  expect([run.pawn('e').tags, run.times('start', { action: 'Effect.dry_heat' })]).toEqual([['Wet'], []]);
});

describe('lifetime', () => {
  test('ends in a vanish, with no death action, kill or bounty', () => {
    const run = play(5, [unit('u', 'mayfly', 0, { at: 0.5 }), enemy('e', 'mayfly', 500, { at: 1 })]);
    expect(run.rows('vanish', 't target')).toEqual([
      [2.5, 'u'],
      [3, 'e'],
    ]);
    expect([run.times('damage'), run.times('credits'), run.end.kills]).toEqual([[], [], 0]);
  });

  test('runs during a stun, and is not renewed by an upgrade', () => {
    const steps = [
      { at: 1, do: 'upgrade', name: 'u' },
      { at: 1.5, do: 'effect', name: 'u', effect: 'stun' },
    ];
    expect(play(5, [unit('u', 'mayfly', 0), ...steps]).times('vanish')).toEqual([2]);
  });

  test("frees a unit's captives as it ends", () => {
    expect(play(3, [unit('u', 'mayfly', 300), enemy('e', 'dummy', 280)]).times('release')).toEqual([2]);
  });
});

describe('priority', () => {
  const crowd = [
    enemy('middle', 'dummy', 500, { hp: 500 }),
    enemy('front', 'post', 800, { hp: 600 }),
    enemy('back', 'dummy', 200, { hp: 500 }),
    enemy('tough', 'dummy', 400),
    enemy('frail', 'dummy', 600, { hp: 400 }),
    enemy('out of reach ahead', 'post', 801),
    enemy('out of reach behind', 'dummy', 199, { hp: 1 }),
  ];

  test.each([
    ['bow', 'middle'],
    ['nearest', 'middle'],
    ['first', 'front'],
    ['last', 'back'],
    ['strongest', 'tough'],
    ['weakest', 'frail'],
  ])('%s attacks the %s one of those in reach', (type, target) => {
    expect(targets(3, [unit('u', type, 500), ...crowd])).toEqual([target]);
  });

  test('any but nearest chooses afresh for each swing, and a tie goes to the lower id', () => {
    const steps = [unit('u', 'strongest', 0), enemy('a', 'dummy', 200), enemy('b', 'dummy', 100)];
    expect(targets(7, steps)).toEqual(['a', 'b', 'a', 'b']);
  });

  test.each([
    ['nearest', 'old'],
    ['last', 'new'],
  ])('when a better target comes, %s then attacks the %s one', (type, second) => {
    const steps = [unit('u', type, 0), enemy('old', 'dummy', 200), enemy('new', 'dummy', 100, { at: 2.6 })];
    expect(targets(4, steps)).toEqual(['old', second]);
  });

  test('a blocker chooses among those that it holds, however short its range', () => {
    expect(targets(3, [unit('u', 'picky_guard', 300), enemy('a', 'dummy', 270), enemy('b', 'post', 265)])).toEqual([
      'b',
    ]);
  });

  test('a ranged enemy has one too', () => {
    const steps = [unit('near', 'statue', 50), unit('weak', 'statue', 150, { hp: 500 }), enemy('e', 'bully')];
    expect(targets(3, steps)).toEqual(['weak']);
  });
});

test('a class that is not buyable cannot be placed', () => {
  const world = paidMatch(play.pack);
  const place = (type) => applyCommand(world, 0, 'startAction', { action: 'Action.Place', class: type, spot: 11 });
  expect([place('secret').ok, inPlay(world, 'secret'), purse(world, 0)]).toEqual([false, [], 100]);
  expect(place('guard').ok).toBe(true);
});

describe('bounty', () => {
  test('is 0 by default', () => {
    const run = play(1, [enemy('e', 'dummy'), start(1, 'Smite')]);
    expect([run.end.kills, run.times('credits'), purse(run.world, 0)]).toEqual([1, [], 10]);
  });

  test('is paid as it dies', () => {
    const run = play(1, [enemy('e', 'rich'), start(1, 'Smite')]);
    expect([run.rows('credits', 't seat amount'), purse(run.world, 0)]).toEqual([[[1, 0, 30]], 40]);
  });

  test('is shared evenly, whoever kills it', () => {
    const party = [1, 2].map((seat) => unit(`u${seat}`, 'statue', 900, { seat }));
    const run = play(0, [...party, enemy('e', 'rich', 300, { hp: 1 }), jabEnemy(0, 300)]);
    expect(run.rows('credits', 'seat amount')).toEqual([0, 1, 2].map((seat) => [seat, 10]));
  });

  test('is not paid for a leak', () => {
    const run = play(1, [enemy('e', 'rich', 1190)]);
    expect([run.end.leaks, run.times('credits')]).toEqual([1, []]);
  });
});

describe('lives', () => {
  test.each([
    ['blob', 4],
    ['heavy', 2],
    ['harmless', 5],
  ])("a %s's leak leaves the keep %i of 5 HP, and counts as one leak", (type, homeHp) => {
    expect(play(1, [enemy('e', type, 1190)]).end).toMatchObject({ homeHp, leaks: 1 });
  });

  test('more than the keep has left loses the match at 0 HP', () => {
    const run = play(3, [enemy('a', 'heavy', 1190), enemy('b', 'heavy', 1150)], { waves: true });
    expect(run.end).toMatchObject({ outcome: 'lost', homeHp: 0, leaks: 2 });
  });
});
