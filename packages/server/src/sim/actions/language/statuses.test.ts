import { describe, expect, test } from 'vitest';
import { effect, ENEMIES, enemy, start, unit, UNITS } from '../../testing/arena.ts';
import { DUMMY, foes, on, playerOf, pure, STATUE } from '../../testing/language.ts';

const aura = (who, radius, more = {}) => ({ aura: { effect: 'chill', who, radius }, ...more });
const play = playerOf({
  actions: { cleanse: on('spawn', { dispel: 'venom', to: foes() }) },
  action_data: {
    sting: on('hit', pure(7)),
    pulse: on('ready', pure(7, foes()), { cooldown: 1 }),
    burst: on('death', pure(7, foes())),
  },
  power_data: { smite: { do: [pure(100, foes())] } },
  status_data: {
    bubble: { shield: 250, grants: ['Bubbled'] },
    exact: { shield: 100 },
    brief: { shield: 250, duration: 1 },
    venom: { duration: 3, period: 1, damage: 10, max_stacks: 3 },
    single: { duration: 3, period: 1, damage: 10 },
    regrowth: { period: 1, heal: 10, max_stacks: 3 },
    might: { duration: 2, atk: 1.5, speed: 0.8, damage_taken: 1.25, max_stacks: 3 },
    stinging: { duration: 3, actions: ['sting'] },
    also_stinging: { duration: 5, actions: ['sting'] },
    pulsing: { duration: 2.5, actions: ['pulse'] },
    doomed: { duration: 2, actions: ['burst'] },
    chill: { speed: 0.5, max_stacks: 5 },
    cold: aura('foes', 100),
    brief_cold: aura('foes', 100, { duration: 2 }),
    winter: aura('foes', 0),
    shared: aura('allies', 100),
    private: aura('own_units', 100),
    blink: { duration: 0.5, speed: 0.5 },
    flicker: { aura: { effect: 'blink', who: 'foes', radius: 100 } },
    fire: { aura: { effect: 'single', who: 'foes', radius: 100 } },
  },
  player_data: {
    fridge: { ...STATUE, effects: ['cold'] },
    stinger: { ...UNITS.guard, actions: ['sting'] },
  },
  enemy_data: { walker: { ...DUMMY, speed: 100 }, tank: { ...ENEMIES.blob, hp: 1000, def: 0 } },
});
const dummy = enemy('e', 'dummy', 300);
const give = (id, ...times) => times.map((at) => effect(at, 'e', id));
const smite = (...times) => times.map((at) => start(at, 'Smite'));
const losses = (run) => run.rows('damage', 't amount').filter(([, amount]) => amount > 0);

describe('shield', () => {
  test('is a pool, and the status ends with its tags when that is empty', () => {
    const run = play(4, [dummy, ...give('bubble', 0), ...smite(1, 2, 3, 4)]);
    expect(losses(run)).toEqual([
      [3, 50],
      [4, 100],
    ]);
    expect([run.times('stop', { action: 'Effect.bubble' }), run.pawn('e').tags]).toEqual([[3], []]);
  });

  test('ends at exactly 0', () => {
    const run = play(2, [dummy, ...give('exact', 0), ...smite(1)]);
    expect([run.times('stop', { action: 'Effect.exact' }), losses(run)]).toEqual([[1], []]);
  });

  test('loses what is left when its duration is over', () => {
    expect(losses(play(2, [dummy, ...give('brief', 0), ...smite(0.5, 2)]))).toEqual([[2, 100]]);
  });

  test('is refilled, not doubled, when it is given again', () => {
    expect(losses(play(4, [dummy, ...give('bubble', 0, 1.5), ...smite(1, 2, 3, 4)]))).toEqual([[4, 50]]);
  });

  test('absorbs periodic damage', () => {
    const run = play(3, [dummy, ...give('exact', 0), ...give('single', 0), ...smite(3)]);
    expect(run.value('e', 'Health')).toBe(970);
  });
});

describe('max_stacks', () => {
  test('is 1 by default', () => {
    expect(losses(play(1, [dummy, ...give('single', 0, 0, 0)]))).toEqual([[1, 10]]);
  });

  test('each application adds a stack up to the most, and refreshes all; periodic damage counts per stack', () => {
    const run = play(9, [dummy, ...give('venom', 0, 1.5, 2.5, 3.5)]);
    expect(losses(run).map(([, amount]) => amount)).toEqual([10, 20, 30, 30, 30, 30]);
    expect(run.times('stop', { action: 'Effect.venom' })).toEqual([6.5]);
  });

  test('periodic healing counts per stack', () => {
    expect(play(1, [{ ...dummy, hp: 1 }, ...give('regrowth', 0, 0)]).rows('heal', 'amount')).toEqual([[20]]);
  });

  test.each([
    [1, 150, 80, 125],
    [2, 200, 60, 150],
    [3, 250, 40, 175],
    [4, 250, 40, 175],
  ])('each m − 1 counts per stack: given %i times', (count, atk, speed, lost) => {
    const run = play(1, [enemy('e', 'walker'), ...give('might', ...Array(count).fill(0)), ...smite(1)]);
    expect(run.value('e', 'AttackDamage')).toBeCloseTo(atk);
    expect(run.value('e', 'MoveSpeed')).toBeCloseTo(speed);
    expect(losses(run)).toEqual([[1, lost]]);
  });

  test('all stacks end together, and the next application is the first again', () => {
    const atk = (seconds) => play(seconds, [dummy, ...give('might', 0, 1, 4)]).value('e', 'AttackDamage');
    expect([2.5, 3.5, 4].map(atk)).toEqual([200, 100, 150]);
  });

  test('a dispel takes every stack', () => {
    expect(losses(play(3, [dummy, ...give('venom', 0, 0), unit('u', 'cleanse', 0, { at: 1.5 })]))).toEqual([[1, 20]]);
  });
});

describe('actions', () => {
  const stings = (type, ...statuses) =>
    play(9, [dummy, unit('u', type, 320), ...statuses.map((id) => effect(3, 'u', id))]).times('damage', { amount: 7 });

  test("are the carrier's while it has the status", () => {
    expect(stings('guard', 'stinging')).toEqual([4.2]);
  });

  test('one that two statuses give fires once, and stays until both have ended', () => {
    expect(stings('guard', 'stinging', 'also_stinging')).toEqual([4.2, 6.2]);
  });

  test('one that the carrier has anyway stays when the status ends', () => {
    expect(stings('stinger', 'stinging')).toEqual([2.2, 4.2, 6.2, 8.2]);
  });

  test("a ready one works from the carrier's side", () => {
    const run = play(9, [dummy, unit('u', 'statue', 0), ...give('pulsing', 1)]);
    expect(run.rows('damage', 't source target')).toEqual([1, 2, 3].map((t) => [t, 'e', 'u']));
  });

  test('a death one fires if the carrier dies meanwhile', () => {
    const bursts = (at) =>
      play(3, [{ ...dummy, hp: 1 }, unit('u', 'statue', 0), ...give('doomed', 0), ...smite(at)]).times('damage', {
        target: 'u',
      });
    expect([bursts(1), bursts(3)]).toEqual([[1], []]);
  });
});

describe('aura', () => {
  const chilled = (steps) => play(0.25, steps).rows('start', 'source', { action: 'Effect.chill' }).flat().toSorted();
  const bearing = (id) => [unit('u', 'statue', 300), effect(0, 'u', id)];
  const expectSoonAfter = (times, moment) => {
    expect(times).toHaveLength(1);
    expect(times[0]).toBeGreaterThanOrEqual(moment);
    expect(times[0]).toBeLessThanOrEqual(moment + 0.25);
  };
  const chill = (run, event) => run.times(event, { action: 'Effect.chill' });

  test('reaches as far as its radius, inclusive, and 0 is the whole map', () => {
    const steps = [enemy('edge', 'dummy', 400), enemy('past', 'dummy', 400.01)];
    expect(chilled([...steps, ...bearing('cold')])).toEqual(['edge']);
    expect(chilled([...steps, ...bearing('winter')])).toEqual(['edge', 'past']);
  });

  test.each([
    ['cold', ['e']],
    ['shared', ['mine', 'theirs', 'u']],
    ['private', ['mine', 'u']],
  ])('who: %s reaches %j', (id, names) => {
    const crowd = [dummy, unit('mine', 'statue', 310), unit('theirs', 'statue', 320, { seat: 1 })];
    expect(chilled([...crowd, ...bearing(id)])).toEqual(names);
  });

  test('is carried from entering the radius to leaving it, to within 0.25 s', () => {
    // It reaches 200 px at 1 s. The next 200 px, at half speed, take 4 s less the head start.
    const run = play(7, [unit('u', 'fridge', 300), enemy('e', 'walker', 100)]);
    expectSoonAfter(chill(run, 'start'), 1);
    expectSoonAfter(chill(run, 'stop'), 5 - (chill(run, 'start')[0] - 1));
  });

  test('moves with its bearer', () => {
    const run = play(6, [unit('u', 'statue', 300), enemy('e', 'walker', 100), ...give('cold', 0)]);
    expectSoonAfter(chill(run, 'start'), 1);
    expectSoonAfter(chill(run, 'stop'), 3);
  });

  test('ends when its bearer leaves play, or its own status ends', () => {
    const retreat = { at: 2, do: 'retreat', name: 'u' };
    expectSoonAfter(chill(play(4, [dummy, ...bearing('cold'), retreat]), 'stop'), 2);
    expectSoonAfter(chill(play(4, [dummy, ...bearing('brief_cold')]), 'stop'), 2);
  });

  test('gives one stack, however long it lasts and however many bear it', () => {
    const run = play(2, [unit('u', 'fridge', 300), unit('v', 'fridge', 300), enemy('e', 'walker', 250)]);
    expect(run.value('e', 'MoveSpeed')).toBe(50);
  });

  test('stays while one of two bearers does', () => {
    const run = play(4, [
      dummy,
      unit('u', 'fridge', 300),
      unit('v', 'fridge', 300),
      { at: 2, do: 'retreat', name: 'u' },
    ]);
    expect([chill(run, 'start').length, chill(run, 'stop')]).toEqual([1, []]);
  });

  test("outlasts its effect's own duration without a gap", () => {
    const run = play(4, [dummy, ...bearing('flicker')]);
    expect(['start', 'stop'].map((event) => run.times(event, { action: 'Effect.blink' }).length)).toEqual([1, 0]);
  });

  test("does not linger for its effect's own duration", () => {
    const run = play(6, [dummy, ...bearing('fire'), { at: 2, do: 'retreat', name: 'u' }]);
    expectSoonAfter(run.times('stop', { action: 'Effect.single' }), 2);
  });

  test('does not cut short the same status given by a step', () => {
    const run = play(6, [dummy, ...bearing('fire'), ...give('single', 1), { at: 2, do: 'retreat', name: 'u' }]);
    expect(run.times('stop', { action: 'Effect.single' })).toEqual([4]);
  });

  test("lets its effect's period run, as the bearer's damage", () => {
    expect(play(5.5, [dummy, ...bearing('fire')]).rows('damage', 'source amount')).toEqual(Array(5).fill(['u', 10]));
  });
});
