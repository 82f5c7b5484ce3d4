import { describe, expect, test } from 'vitest';
import { applyCommand } from '../../commands/apply.ts';
import { spawnEnemy } from '../../prefabs/enemy.ts';
import { step } from '../../step.ts';
import { enemy, sheet, start, unit } from '../../testing/arena.ts';
import { DUMMY, foes, inPlay, on, paidMatch, playerOf, pure, STATUE } from '../../testing/language.ts';

const play = playerOf({
  actions: {
    spite: on('hurt', pure(7)),
    slow_spite: on('hurt', pure(7), { delay: 1 }),
    self_harm: on('hurt', pure(7, 'self')),
    triple: on('spawn', Array(3).fill(pure(10, foes()))),
    hail: on('ready', { shoot: 'balloon', damage: 1, to: foes() }),
  },
  action_data: {
    open: on('spawn', pure(10, foes())),
    breed: on('spawn', { summon: 'rabbit', count: 2 }),
    rise: on('death', { summon: 'phoenix' }),
    perish: on('spawn', pure(5000)),
    muster: on('ready', { summon: 'statue', count: 10 }),
  },
  power_data: { smite: { do: [pure(100, foes())] }, conjure: { do: [{ summon: 'recruiter' }] } },
  projectile_data: { balloon: { ...sheet, total_flight_time: 50 } },
  player_data: {
    brawler: { ...STATUE, actions: ['open', 'spite'] },
    slow_brawler: { ...STATUE, actions: ['open', 'slow_spite'] },
    recruiter: { ...STATUE, actions: ['muster'] },
  },
  enemy_data: {
    rabbit: { ...DUMMY, actions: ['breed'] },
    phoenix: { ...DUMMY, actions: ['perish', 'rise'] },
  },
});
const run = (world, ticks) => {
  while (world.data.tick < ticks) step(world);
};

describe('each action of each owner fires at most once', () => {
  test('when two answer each other', () => {
    expect(play(2, [enemy('e', 'spite'), unit('u', 'brawler', 500)]).rows('damage', 'source amount')).toEqual([
      ['u', 10],
      ['e', 7],
      ['u', 7],
    ]);
  });

  test('when it answers itself, and again for the next command', () => {
    const steps = [enemy('e', 'self_harm'), start(1, 'Smite'), start(1, 'Smite')];
    expect(play(2, steps).rows('damage', 'amount').flat()).toEqual([100, 7, 100, 7]);
  });

  test('for all the steps of one action', () => {
    expect(play(1, [enemy('e', 'spite'), unit('u', 'triple', 500)]).times('damage', { source: 'e' })).toEqual([0]);
  });

  test('but every owner has its turn', () => {
    const steps = [enemy('a', 'spite'), enemy('b', 'spite'), unit('u', 'triple', 500)];
    expect(play(1, steps).rows('damage', 'source', { target: 'u' })).toEqual([['a'], ['b']]);
  });

  test('and a delay is a new timer, so the exchange goes on at its pace', () => {
    expect(play(4, [enemy('e', 'slow_spite'), unit('u', 'slow_brawler', 500)]).times('damage')).toEqual([
      0, 1, 2, 3, 4,
    ]);
  });
});

describe('limits', () => {
  test("enemies that summon each other stop at the match's entity limit", () => {
    const world = paidMatch(play.pack, { maxEntities: 60 });
    spawnEnemy(world, 'rabbit');
    run(world, 5);
    expect(inPlay(world, 'rabbit').length).toBeGreaterThan(50);
    expect(inPlay(world, 'rabbit').length).toBeLessThanOrEqual(60);
  });

  test("players' summons stop at half of it, which leaves room to place a unit", () => {
    const world = paidMatch(play.pack, { maxEntities: 60 });
    applyCommand(world, 0, 'startAction', { action: 'Action.Conjure', x: 0, y: 0 });
    run(world, 20);
    expect(inPlay(world, 'statue').length).toBeGreaterThan(20);
    expect(inPlay(world, 'statue').length).toBeLessThanOrEqual(30);
    expect(applyCommand(world, 0, 'startAction', { action: 'Action.Place', class: 'guard', spot: 11 }).ok).toBe(true);
  });

  test('an enemy that dies as it is born, and is born as it dies, does not stall the tick', () => {
    const world = paidMatch(play.pack, { maxEntities: 60 });
    spawnEnemy(world, 'phoenix');
    run(world, 5);
    expect(world.data.kills).toBeGreaterThan(1);
    expect(world.data.entities.length).toBeLessThanOrEqual(63);
  });

  test("steps' projectiles stop at 2,000 in the air, and later ones arrive at once", () => {
    const world = paidMatch(play.pack, { free: true });
    const posts = Array.from({ length: 100 }, () => spawnEnemy(world, 'post'));
    applyCommand(world, 0, 'startAction', { action: 'Action.Place', class: 'hail', spot: 11 });
    run(world, 25);
    const { Health, HealthMax } = posts[0].attributes;
    expect([world.data.lobs.length, HealthMax.value - Health.value]).toEqual([2000, 5]);
  });
});
