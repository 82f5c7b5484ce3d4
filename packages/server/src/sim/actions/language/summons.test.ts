import { describe, expect, test } from 'vitest';
import { applyCommand } from '../../commands/apply.ts';
import { spotsLeft } from '../../party.ts';
import { ENEMIES, enemy, start, unit, UNITS } from '../../testing/arena.ts';
import { DUMMY, foes, inPlay, jabEnemy, on, paidMatch, playerOf, pure, STATUE } from '../../testing/language.ts';

const play = playerOf({
  action_data: {
    call: on('spawn', { summon: 'imp' }),
    split: on('death', { summon: 'imp', count: 3 }),
    hatch: on('death', { summon: 'runner' }),
    slow_hatch: on('death', { summon: 'runner' }, { delay: 2 }),
    raise: on('spawn', { summon: 'golem' }),
    ambush: on('spawn', { summon: 'golem', count: 2, to: foes() }),
    greet: on('spawn', { effect: 'thorns' }),
  },
  power_data: { smite: { do: [pure(5000, foes())] }, conjure: { do: [{ summon: 'golem' }] } },
  enemy_data: {
    imp: { ...DUMMY, actions: ['greet'] },
    runner: { ...ENEMIES.blob, speed: 600 },
    caller: { ...DUMMY, actions: ['call'] },
    mother: { ...DUMMY, hp: 100, actions: ['split'] },
    egg: { ...DUMMY, actions: ['hatch'] },
    slow_egg: { ...DUMMY, actions: ['slow_hatch'] },
  },
  player_data: {
    golem: { ...UNITS.guard, buyable: false, promotions: ['guard'] },
    raiser: { ...STATUE, actions: ['raise'] },
    ambusher: { ...STATUE, actions: ['ambush'] },
  },
  rules: { max_level: 11 },
  level: { waves: [{ enemy_types: { dummy: 1 }, spawn_interval: 1 }] },
});
const places = (run, type) => inPlay(run.world, type).map(({ position }) => [position.x, position.y]);

describe("an enemy's summon", () => {
  test('is one enemy by default, at its distance and level, with full HP', () => {
    const run = play(0, [enemy('e', 'caller', 450, { level: 11, hp: 5 })]);
    expect(run.rows('spawn', 'hp', { class: 'imp' })).toEqual([[1500]]);
    expect(inPlay(run.world, 'imp')).toMatchObject([{ enemy: true, position: { x: 450, y: 200 } }]);
  });

  test('is on its route, whichever start and fork that took', () => {
    const callers = Array.from({ length: 12 }, (_, n) => enemy(`e${n}`, 'caller', 250));
    const { world } = play(0, callers, { level: 2 });
    const routes = (type) => inPlay(world, type).map(({ walker }) => walker.route);
    expect(new Set(routes('caller')).size).toBe(3);
    expect(routes('imp')).toEqual(routes('caller'));
  });

  test('comes count times, at the owner and not at the killer', () => {
    const run = play(3, [unit('u', 'bow', 100), enemy('e', 'mother', 300)]);
    expect(places(run, 'imp')).toEqual(Array(3).fill([300, 200]));
  });

  test('still comes if the killer has no body', () => {
    expect(places(play(1, [enemy('e', 'mother', 300), start(1, 'Smite')]), 'imp')).toHaveLength(3);
  });

  test('has its own spawn actions, and is not hurt by the blow that made it', () => {
    const run = play(1, [enemy('e', 'mother', 300), jabEnemy(1, 300)]);
    expect(run.times('start', { action: 'Effect.thorns' })).toEqual([1, 1, 1]);
    expect(run.rows('damage', 'target')).toEqual([['e']]);
  });

  test.each([
    ['egg', 8],
    ['slow_egg', 10],
  ])('must leak before the match is won: %s', (type, leak) => {
    // The runner needs 1 s for the last 600 px.
    const run = play(20, [enemy('e', type, 600), start(7, 'Smite')], { waves: true });
    expect(run.end).toMatchObject({ t: leak, outcome: 'won', kills: 2, leaks: 1 });
  });

  test('must die before the match is won', () => {
    const run = play(20, [enemy('e', 'mother', 600), start(7, 'Smite'), start(9, 'Smite')], { waves: true });
    expect(run.end).toMatchObject({ t: 9, outcome: 'won', kills: 5 });
  });
});

describe("a player's summon", () => {
  test('stands on the road nearest its summoner, with its seat, level and rarity', () => {
    const run = play(0, [unit('u', 'raiser', 420, { y: 60, seat: 1, level: 11, rarity: 3 })]);
    expect(inPlay(run.world, 'golem')).toMatchObject([
      { seat: 1, position: { x: 420, y: 200 }, character: { level: 11, rarity: 3 } },
    ]);
    expect(run.rows('spawn', 'hp', { class: 'golem' })).toEqual([[500 * 1.5 * 1.2]]);
  });

  test('comes count times at each target', () => {
    const run = play(0, [enemy('a', 'dummy', 500), enemy('b', 'dummy', 800), unit('u', 'ambusher', 0)]);
    expect(places(run, 'golem').map(([x]) => x)).toEqual([500, 500, 800, 800]);
  });

  test.each([
    [340, 250, [300, 250]],
    [150, 380, [150, 400]],
    [20, 400, [100, 400]],
    [800, 90, [800, 0]],
  ])('from a power at (%i, %i) takes the nearest point of any route', (x, y, place) => {
    expect(places(play(0, [start(0, 'Conjure', { x, y })], { level: 2 }), 'golem')).toEqual([place]);
  });

  test('blocks and fights as its class does', () => {
    const run = play(3, [unit('u', 'raiser', 300, { y: 0 }), enemy('e', 'dummy', 280)]);
    expect([run.times('block'), run.rows('damage', 't amount')]).toEqual([[0], [[2.2, 100]]]);
  });

  const conjured = () => {
    const world = paidMatch(play.pack);
    const free = spotsLeft(world, 0);
    applyCommand(world, 0, 'startAction', { action: 'Action.Conjure', x: 300, y: 200 });
    return { world, free, golem: inPlay(world, 'golem')[0] };
  };

  test("takes no spot, nor any of its player's share of them", () => {
    const { world, free, golem } = conjured();
    expect([golem.position, spotsLeft(world, 0)]).toEqual([{ x: 300, y: 200 }, free]);
    expect(applyCommand(world, 0, 'startAction', { action: 'Action.Place', class: 'guard', spot: 11 }).ok).toBe(true);
  });

  test.each(['Upgrade', 'Retreat'])('is refused Action.%s', (action) => {
    const { world, golem } = conjured();
    expect(applyCommand(world, 0, 'startAction', { action: `Action.${action}`, unit: golem.id }).ok).toBe(false);
  });

  test('cannot be promoted, even at the highest level', () => {
    const { world } = play(0, [unit('u', 'raiser', 300, { level: 11 })]);
    const request = { action: 'Action.Promote', unit: inPlay(world, 'golem')[0].id, class: 'guard' };
    expect(applyCommand(world, 0, 'startAction', request).ok).toBe(false);
  });

  test('cannot be given away', () => {
    const { world, golem } = conjured();
    expect(applyCommand(world, 0, 'giveUnit', { unit: golem.id, to: 1, minWorth: 0 }).ok).toBe(false);
  });
});
