import { describe, expect, test } from 'vitest';
import { heroBattle, heroPack } from '../../testing/hero-battle.ts';

const KEEP = 1200;
const RESCUE_RADIUS = 60;

describe('holding the line', () => {
  test('a melee hero walks into the way of an enemy, and blocks it', () => {
    const { enemies, wait, hero, x } = heroBattle(['knight']);
    const [enemy] = enemies('plodder', 300);
    wait(14);
    expect(enemy.blockable.blockedBy).toBe(hero().id);
    expect(x()).toBeLessThan(600);
  });

  test('it meets enemies where the units will stop them, and stays there with one order', () => {
    const { enemies, unit, wait, x, moves } = heroBattle(['knight']);
    unit('wall', 13);
    enemies('plodder', 300, 3);
    wait(40);
    expect(Math.abs(x() - 700)).toBeLessThan(60);
    expect(moves()).toHaveLength(1);
  });

  test('a ranged hero stands in reach of the fight, and well behind it', () => {
    const { enemies, wait, x } = heroBattle(['scout']);
    const [enemy] = enemies('post', 400);
    wait(12);
    expect(enemy.attributes.Health.value).toBeLessThan(10_000);
    expect(x()).toBeGreaterThan(400 + 150);
  });

  test('a ranged hero keeps out of the reach of a shooter that it outranges', () => {
    const { enemies, unit, wait, hero } = heroBattle(['scout']);
    unit('wall', 12);
    const [caster] = enemies('caster', 450);
    wait(12);
    expect(Math.abs(hero().position.x - caster.position.x)).toBeGreaterThan(200);
    expect(caster.attributes.Health.value).toBeLessThan(1000);
  });

  test('it leaves a fight that the units can win for an enemy that has got past them', () => {
    const { enemies, unit, put, wait, hero, started } = heroBattle(['knight']);
    unit('wall', 11);
    put(1, 250);
    enemies('plodder', 240, 1, { hp: 3000 });
    wait(2);
    const [loose] = enemies('plodder', 800);
    wait(12);
    expect(loose.blockable.blockedBy).toBe(hero().id);
    expect(started()).toContain('Sprint');
  });

  test('it does not chase a flyer that it cannot hit', () => {
    const { enemies, wait, moves } = heroBattle(['knight', 'scout']);
    enemies('bat', 400);
    wait(3);
    expect([moves(1).length, moves(2).length]).toEqual([0, 1]);
  });

  function twoFronts(bots, { boss = 'post', ...options }: Record<string, any> = {}) {
    const battle = heroBattle(bots, options);
    for (const seat of [1, 2]) battle.put(seat, 600);
    battle.enemies(boss, 300);
    battle.enemies('post', 900, 1, { hp: boss === 'boss' ? 10_000 : 4000 });
    battle.wait(2.5);
    return [1, 2].map((seat) => (battle.moves(seat)[0].x < 600 ? 'west' : 'east'));
  }

  test('two heroes share out two fronts, unless they are blind to each other', () => {
    expect(twoFronts(['knight', 'knight']).toSorted()).toEqual(['east', 'west']);
    expect(new Set(twoFronts(['knight', 'knight'], { style: { teamwork: false } })).size).toBe(1);
  });

  test('the sturdiest takes the boss', () => {
    expect(twoFronts(['knight', 'giant'], { boss: 'boss' })).toEqual(['east', 'west']);
    expect(twoFronts(['giant', 'knight'], { boss: 'boss' })).toEqual(['west', 'east']);
  });

  test('with `movesHero: false` it stays by the keep', () => {
    const { enemies, wait, x } = heroBattle(['knight'], { style: { movesHero: false } });
    enemies('post', 300);
    wait(5);
    expect(x()).toBe(KEEP);
  });
});

describe('staying up', () => {
  test('it dashes out of a fight before it falls, rests, and comes back', () => {
    const { enemies, unit, put, wait, world, started, hero } = heroBattle(['knight']);
    unit('wall', 12);
    put(1, 400);
    const [brute] = enemies('brute', 380);
    const healths = [];
    world.events.on('removed', () => healths.push(0));
    for (let second = 0; second < 24; second++) {
      wait(1);
      healths.push(hero().attributes.Health.value);
    }
    const lowest = Math.min(...healths);
    expect(lowest).toBeGreaterThan(0);
    expect(lowest).toBeLessThan(200);
    expect(started().slice(0, 3)).toEqual(['Move', 'Dash', 'Move']);
    expect(Math.max(...healths.slice(healths.indexOf(lowest)))).toBeGreaterThanOrEqual(350);
    expect(hero().attacker.target).toBe(brute.id);
  });

  test('a hurt hero heals before it sets off', () => {
    const { enemies, hurt, wait, moves } = heroBattle(['knight']);
    enemies('post', 300);
    hurt(1, 350);
    wait(3);
    expect(moves()).toEqual([]);
    wait(3);
    expect(moves()).toHaveLength(1);
  });

  test('it stands and falls if the enemy that it holds would end the match', () => {
    const { enemies, put, wait, moves, hero } = heroBattle(['knight'], { pack: heroPack({ rules: { home_hp: 1 } }) });
    put(0, 0);
    put(1, 1000);
    enemies('brute', 980);
    wait(18);
    expect([moves(), hero().removal]).toEqual([[], 'down']);
  });
});

describe('friends', () => {
  function fallenAt(x, bots = ['knight'], options = {}) {
    const battle = heroBattle(bots, options);
    battle.put(0, x);
    battle.hurt(0);
    return battle;
  }

  test('the nearest bot raises a fallen hero, and the other stays', () => {
    const { put, wait, hero, x, moves } = fallenAt(400, ['knight', 'knight']);
    put(2, 900);
    wait(8);
    expect(hero(0).removal).toBeNull();
    expect(x(0)).toBe(400);
    expect([moves(1).length, moves(2).length]).toEqual([0, 1]);
  });

  test('it stays out a rescue although an enemy calls it away', () => {
    const { put, enemies, wait, hero, x } = fallenAt(400);
    put(1, 400 + RESCUE_RADIUS / 2);
    enemies('plodder', 1000);
    wait(2.2);
    expect([hero(0).removal, x(0)]).toEqual([null, 400]);
  });

  test('it does not set off for one that will be back before it can get there', () => {
    const { wait, moves } = fallenAt(100, ['knight'], { pack: heroPack({ heroes: { knight: { revive_time: 10 } } }) });
    wait(5);
    expect(moves()).toEqual([]);
  });

  test('a bot that is blind to teammates heeds neither a fall nor a ping', () => {
    const { ask, wait, moves } = fallenAt(900, ['knight'], { style: { teamwork: false } });
    ask('ada', 'ping', { x: 900, y: 200, kind: 'help' });
    wait(5);
    expect(moves()).toEqual([]);
  });

  test.each([['help'], [undefined]])(
    'the nearest bot goes to a ping of kind %s, and later back to the line',
    (kind) => {
      const { ask, put, enemies, wait, x } = heroBattle(['knight', 'knight']);
      put(2, 800);
      enemies('post', 1100);
      ask('ada', 'ping', { x: 300, y: 120, kind });
      wait(12);
      expect(x(2)).toBe(300);
      expect(x(1)).toBeGreaterThan(1000);
      wait(14);
      expect(x(2)).toBeGreaterThan(1000);
    },
  );

  test("a person's later ping replaces their earlier one", () => {
    const { ask, wait, x } = heroBattle(['knight']);
    ask('ada', 'ping', { x: 300, y: 200, kind: 'help' });
    wait(1);
    ask('ada', 'ping', { x: 800, y: 200 });
    wait(8);
    expect(x()).toBe(800);
  });

  test('a fallen bot pings once for a person to come', () => {
    const { put, hurt, wait, heard } = heroBattle(['knight']);
    put(1, 500);
    hurt(1);
    wait(15);
    expect(heard('ada', 'ping')).toEqual([{ seat: 1, x: 500, y: 200, kind: 'help' }]);
  });

  test.each([
    ['another bot is coming', ['knight', 'knight'], () => {}],
    ["the person's hero is down too", ['knight'], ({ hurt }) => hurt(0)],
  ])('it does not ping if %s', (_, bots, arrange) => {
    const battle = heroBattle(bots);
    arrange(battle);
    battle.put(1, 500);
    battle.hurt(1);
    battle.wait(5);
    expect(battle.heard('ada', 'ping')).toEqual([]);
  });
});
