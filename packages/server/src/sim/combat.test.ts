import { describe, expect, test } from 'vitest';
import { loadPack } from '../content/load-pack.ts';
import { needMonsterWar } from '../../../../testing/needs.ts';
import { arena, effect, ENEMIES, enemy, frames, play, sheet, start, unit, UNITS } from './testing/arena.ts';

const withGuard = (changes) => ({ pack: arena({ player_data: { guard: { ...UNITS.guard, ...changes } } }) });
const withArrow = (arrow, bow = {}) => ({
  pack: arena({ projectile_data: { arrow: { ...sheet, ...arrow } }, player_data: { bow: { ...UNITS.bow, ...bow } } }),
});
const duel = [unit('g', 'guard', 300), enemy('e', 'post', 280)];

describe('targets', () => {
  test.each([
    [300, 1],
    [300.01, 0],
  ])('an enemy %f px away is attacked %i times: reach is range + 20, inclusive', (x, swings) => {
    expect(
      play(2, [unit('b', 'bow', 0), enemy('e', 'post', x)]).times('start', { action: 'Action.Attack' }),
    ).toHaveLength(swings);
  });

  test('a blocked enemy is in reach however short the range', () => {
    const run = play(3, [unit('g', 'guard', 300), enemy('e', 'post', 265)], withGuard({ range: 0 }));
    expect(run.times('damage')).toEqual([2.2]);
  });

  test('the nearest is taken, the lower id on a tie, and kept when a nearer one comes', () => {
    const steps = [
      unit('b', 'bow', 300),
      enemy('far', 'post', 100),
      enemy('first', 'post', 400),
      enemy('second', 'post', 200),
    ];
    const run = play(5, [...steps, enemy('late', 'post', 310, { at: 1 })]);
    expect(run.rows('damage', 'target')).toEqual([['first'], ['first']]);
  });

  test('a target that leaves reach is dropped for another', () => {
    const run = play(3, [unit('b', 'bow', 300), enemy('walker', 'blob', 560), enemy('post', 'post', 10)]);
    expect(run.rows('damage', 'target')).toEqual([['post']]);
  });

  test('a healer takes the lowest share of hp afresh each time, itself included, and never overheals', () => {
    const run = play(9, [
      unit('m', 'medic', 0, { hp: 240 }),
      unit('g', 'guard', 100, { hp: 290 }),
      unit('far', 'guard', 301, { hp: 1 }),
    ]);
    expect(run.rows('heal', 't target amount hp')).toEqual([
      [2, 'g', 100, 390],
      [3.5, 'm', 100, 340],
      [5, 'g', 100, 490],
      [6.5, 'm', 60, 400],
      [8, 'g', 10, 500],
    ]);
  });

  test('a healer with nobody injured waits', () => {
    expect(play(5, [unit('m', 'medic', 0), ...duel]).times('start', { action: 'Action.Heal' })).toEqual([]);
  });

  test('a ranged enemy stands still to shoot the nearest defender, then walks on', () => {
    const steps = [unit('far', 'wall', 250, { y: 100 }), unit('near', 'wall', 150, { y: 100 }), enemy('e', 'caster')];
    expect(play(3, steps).rows('damage', 't target amount')).toEqual([[3, 'near', 70]]);
    expect([2, 2.95, 3].map((seconds) => play(seconds, steps).pawn('e').position.x)).toEqual([117, 117, 120]);
  });

  test('a blocked ranged enemy fights its blocker hand to hand', () => {
    const run = play(3, [unit('w', 'wall', 330), unit('m', 'medic', 300), enemy('e', 'caster', 300)]);
    expect(run.rows('start', 'action', { source: 'e' })).toEqual([['Action.Attack']]);
    expect(run.rows('damage', 't target')).toEqual([[2.3, 'w']]);
  });
});

describe('attacks', () => {
  test('a defender swings once an interval', () => {
    const run = play(6.5, duel);
    expect(run.times('start', { source: 'g' })).toEqual([2, 4, 6]);
    expect(run.times('damage')).toEqual([2.2, 4.2, 6.2]);
  });

  test('the timer stops at ready, so a long wait earns one swing at once and no more', () => {
    expect(play(12, [duel[0], { ...duel[1], at: 9 }]).times('start', { source: 'g' })).toEqual([9, 11]);
  });

  test("an enemy's swings are interval + animation apart", () => {
    const run = play(8, [unit('w', 'wall', 300), enemy('e', 'blob', 280)]);
    expect(run.times('start', { source: 'e' })).toEqual([2, 4.8, 7.6]);
    expect(run.times('damage')).toEqual([2.3, 5.1, 7.9]);
  });

  test('an animation longer than the interval is sped up to fit', () => {
    const run = play(0.7, duel, withGuard({ atk_interval: 0.2 }));
    expect(run.times('start', { source: 'g' })).toEqual([0.2, 0.4, 0.6]);
    expect(run.times('damage')).toEqual([0.3, 0.5, 0.7]);
  });

  test.each([
    ['on frame 0', frames(4, { hit: 0 }), 2],
    ['when several frames pass in a tick', frames(20, { hit: 12 }, 10), 2.1],
    ['on the last of many short frames', frames(10, { hit: 9 }, 10), 2.05],
  ])('an event fires once %s', (_when, attack, hitAt) => {
    expect(play(3, duel, withGuard({ animation: { attack } })).times('damage')).toEqual([hitAt]);
  });

  test('the blow goes to the target held when it lands, or is wasted', () => {
    const steps = [unit('w', 'wall', 300), enemy('e', 'blob', 280), { at: 2.1, do: 'retreat', name: 'w' }];
    expect(play(3, steps).times('damage')).toEqual([]);
    expect(play(3, [...steps, unit('next', 'wall', 310)]).rows('damage', 't target')).toEqual([[2.3, 'next']]);
  });

  test.each([
    [30, 70],
    [95, 10],
    [500, 10],
  ])('100 atk against %i def deals %i', (def, amount) => {
    const pack = arena({ enemy_data: { post: { ...ENEMIES.post, def } } });
    expect(play(3, duel, { pack }).rows('damage', 'amount')).toEqual([[amount]]);
  });

  test('an entity dies once, and reports only the hp that it had', () => {
    const run = play(5, [unit('a', 'guard', 300), unit('b', 'guard', 310), enemy('e', 'post', 290, { hp: 30 })]);
    expect(run.rows('damage', 'source amount hp')).toEqual([['a', 30, 0]]);
    expect(run.times('death')).toEqual([2.2]);
    expect(run.end.kills).toBe(1);
  });
});

describe('a lobbed projectile', () => {
  const shot = [unit('b', 'bow', 0), enemy('e', 'post', 200)];

  test('lands after its flight, even if the shooter has gone', () => {
    expect(play(3, [...shot, { at: 2.1, do: 'retreat', name: 'b' }]).rows('damage', 't source amount')).toEqual([
      [2.5, 'b', 100],
    ]);
  });

  test('takes atk at launch and def at impact', () => {
    const pack = arena({
      enemy_data: { post: { ...ENEMIES.post, def: 10 } },
      status_data: { mighty: { atk: 3 }, hard: { def: 4 } },
    });
    expect(
      play(3, [...shot, effect(2.2, 'b', 'mighty'), effect(2.2, 'e', 'hard')], { pack }).rows('damage', 'amount'),
    ).toEqual([[60]]);
  });

  test('follows a target out of reach', () => {
    expect(play(3, [unit('b', 'bow', 0), enemy('e', 'blob', 175)]).times('damage')).toEqual([2.5]);
  });

  test('does nothing to a target that has died', () => {
    const run = play(3, [unit('g', 'guard', 210), shot[0], { ...shot[1], hp: 1 }]);
    expect(run.rows('damage', 'source')).toEqual([['g']]);
  });

  test('splashes those within its radius, and gives each its statuses', () => {
    const options = withArrow({ total_flight_time: 0.5, arc_height: 0, splash: 50 }, { on_hit: ['slow'] });
    const run = play(2.5, [...shot, enemy('in', 'post', 250), enemy('out', 'post', 251)], options);
    expect(run.rows('damage', 'target amount')).toEqual([
      ['e', 100],
      ['in', 100],
    ]);
    expect(run.rows('start', 'source', { action: 'Effect.slow' })).toEqual([['e'], ['in']]);
  });

  test('splashes where a target that died in its flight was last', () => {
    const pack = arena({
      projectile_data: { arrow: { ...sheet, total_flight_time: 0.5, arc_height: 0, splash: 50 } },
      status_data: { doom: { damage: 1000, period: 0.4, duration: 1 } },
    });
    // The blob is near 220 px at the launch, dies near 245, and would have been past 250 at the landing.
    const steps = [unit('b', 'bow', 0), enemy('e', 'blob', 100), enemy('in', 'post', 290), enemy('out', 'post', 299)];
    const run = play(2.5, [...steps, effect(2, 'e', 'doom')], { pack });
    expect(run.rows('damage', 't target')).toEqual([
      [2.4, 'e'],
      [2.5, 'in'],
    ]);
  });
});

describe('a straight projectile', () => {
  const row = [unit('b', 'bow', 0), enemy('a', 'post', 220), enemy('c', 'post', 420), enemy('d', 'post', 620)];

  test('hits what it touches first, and stops', () => {
    // It touches at 220 - 20 - 10 = 190 px, in its tenth tick of 20 px.
    expect(play(3.4, row, withArrow({ speed: 400, radius: 10 })).rows('damage', 't target')).toEqual([[2.5, 'a']]);
  });

  test('leaves from the muzzle', () => {
    expect(play(3, row, withArrow({ speed: 400, radius: 10 }, { muzzle_x: 100 })).times('damage')).toEqual([2.25]);
  });

  test('pierces that many more, each once and in order, at any speed', () => {
    for (const speed of [400, 50_000]) {
      expect(play(3.4, row, withArrow({ speed, radius: 10, pierce: 1 })).rows('damage', 'target')).toEqual([
        ['a'],
        ['c'],
      ]);
    }
  });

  test('can miss', () => {
    const run = play(9, [unit('b', 'bow', 120, { y: 0 }), enemy('e', 'blob')], withArrow({ speed: 100, radius: 2 }));
    expect(run.times('start', { source: 'b' }).length).toBeGreaterThan(1);
    expect(run.times('damage')).toEqual([]);
  });

  test('leaves the world once spent', () => {
    const { world } = play(20.9, row, withArrow({ speed: 400, radius: 10 }));
    expect(world.data.nextShotId).toBeGreaterThan(10);
    expect(world.data.bodies.length).toBeLessThan(2);
  });
});

describe('an aimed shot', () => {
  const wall = unit('w', 'wall', 300, { y: 0 });
  const bolt = (x, y) => start(0, 'Bolt', { name: 'w', x, y });
  const heading = ({ world }) => world.data.bodies.map(({ launchTick, dx, dy }) => [launchTick, dx, dy]);

  test('waits its delay, then aims at the first enemy on the way to the pointer', () => {
    expect(heading(play(0.15, [wall, enemy('e', 'post', 300), bolt(330, 400)]))).toEqual([]);
    expect(heading(play(0.2, [wall, enemy('e', 'post', 300), bolt(330, 400)]))).toEqual([[4, 0, 1]]);
    expect(play(1, [wall, enemy('e', 'post', 300), bolt(330, 400)]).rows('damage', 'source amount')).toEqual([
      ['w', 250],
    ]);
  });

  test('aims at the pointer when it meets nobody', () => {
    expect(heading(play(0.2, [wall, enemy('e', 'post', 300), bolt(600, 400)]))).toEqual([[4, 0.6, 0.8]]);
  });

  test('is lost if its unit goes first', () => {
    expect(heading(play(0.3, [wall, bolt(600, 400), { at: 0.1, do: 'retreat', name: 'w' }]))).toEqual([]);
  });
});

const monsterWar = needMonsterWar();
test.skipIf(!monsterWar)("Monster War's warrior, slime and witch keep the times worked out for them", () => {
  const steps = [
    { do: 'unit', name: 'warrior', class: 'warrior', x: -40, y: 993, hp: 100 },
    { do: 'unit', name: 'witch', class: 'witch', x: 100, y: 900 },
    { do: 'enemy', name: 'slime', class: 'slime', start: 67 },
  ];
  const run = play(5, steps, { pack: loadPack(monsterWar).pack });
  expect(run.times('start', { source: 'warrior' })).toEqual([2, 4]);
  expect(run.rows('damage', 't source amount')).toEqual([
    [2.2, 'warrior', 70],
    [2.3, 'slime', 30],
    [4.2, 'warrior', 70],
  ]);
  expect(run.times('start', { source: 'slime' })).toEqual([2, 4.8]);
  expect([run.times('start', { source: 'witch' })[0], run.times('heal')[0]]).toEqual([1.5, 2]);
});

test('an enemy that a fellow kills as they are caught takes no slot of the blocker', () => {
  const pack = arena({
    action_data: { burst: { trigger: 'blocked', targets: 'allies', damage: 1000 } },
    enemy_data: { bomb: { ...ENEMIES.post, actions: ['burst'] } },
  });
  const steps = [unit('g', 'guard', 300), enemy('a', 'bomb', 290), enemy('b', 'blob', 290), enemy('c', 'post', 290)];
  const { rows } = play(0, steps, { pack });
  expect(rows('death', 'target')).toEqual([['b']]);
  expect(rows('block', 'target')).toEqual([['a'], ['c']]);
});
