import { describe, expect, test } from 'vitest';
import { effect, ENEMIES, enemy, sheet, start, unit, UNITS } from '../../testing/arena.ts';
import { DUMMY, foes, jabEnemy, on, playerOf, pure, STATUE } from '../../testing/language.ts';

const play = playerOf({
  actions: { volley: on('spawn', { shoot: 'bomb', damage: 30, to: foes({ count: 1 }) }) },
  power_data: { smite: { do: [pure(100, foes())] } },
  status_data: {
    aloft: { duration: 2, grants: ['State.Flying'] },
    cloak: { grants: ['State.Hidden'] },
    seen: { duration: 2, grants: ['State.Revealed'] },
    safe: { duration: 2, grants: ['State.Invulnerable'] },
    bubble: { shield: 100 },
  },
  projectile_data: {
    bomb: { ...sheet, total_flight_time: 0.5, splash: 50 },
    spear: { ...sheet, speed: 1000, radius: 5, pierce: 5 },
  },
  player_data: {
    pike: { ...UNITS.guard, hits_air: true },
    low_bow: { ...UNITS.bow, hits_air: false },
    bomber: { ...UNITS.bow, projectile: 'bomb' },
    low_bomber: { ...UNITS.bow, projectile: 'bomb', hits_air: false },
    low_spear: { ...UNITS.bow, projectile: 'spear', hits_air: false },
    spy: { ...STATUE, tags: ['State.Hidden'] },
    hidden_wall: { ...UNITS.wall, tags: ['State.Hidden'] },
  },
  enemy_data: {
    kite: { ...DUMMY, tags: ['State.Flying'] },
    bird: { ...ENEMIES.blob, tags: ['State.Flying'] },
    shade: { ...DUMMY, tags: ['State.Hidden'] },
    night_kite: { ...DUMMY, tags: ['State.Hidden', 'State.Flying'] },
  },
});
const victims = (steps, seconds = 3) => play(seconds, steps).rows('damage', 'target').flat();

describe('State.Flying', () => {
  test('is never blocked, nor held up', () => {
    const run = play(2, [unit('u', 'pike', 300), unit('w', 'wall', 300), enemy('e', 'bird', 240)]);
    expect([run.times('block'), run.pawn('e').position.x]).toEqual([[], 360]);
  });

  test('from a status, ends a block until it lands', () => {
    const run = play(4, [unit('w', 'wall', 300), enemy('e', 'dummy', 280), effect(1, 'e', 'aloft')]);
    expect([run.times('release'), run.times('block')]).toEqual([[1], [0, 3.05]]);
  });

  test.each([
    ['guard', []],
    ['pike', ['e']],
    ['bow', ['e']],
    ['low_bow', []],
  ])('is attacked only with hits_air, which a ranged class has by default: %s', (type, hit) => {
    expect(victims([unit('u', type, 300), enemy('e', 'kite', 280)])).toEqual(hit);
  });

  test('does not distract a class that cannot hit it', () => {
    expect(victims([unit('u', 'low_bow', 0), enemy('e', 'kite', 10), enemy('far', 'dummy', 200)])).toEqual(['far']);
  });

  test('is dropped as a target when it takes off, and taken again when it lands', () => {
    const run = play(4.5, [unit('u', 'low_bow', 0), enemy('e', 'dummy', 200), effect(1, 'e', 'aloft')]);
    expect(run.times('start', { action: 'Action.Attack' })).toEqual([3.05]);
  });

  test.each([
    ['bomber', ['ground', 'air']],
    ['low_bomber', ['ground']],
    ['low_spear', ['ground']],
  ])('is splashed or pierced only with hits_air: %s', (type, hit) => {
    expect(victims([unit('u', type, 0), enemy('ground', 'dummy', 200), enemy('air', 'kite', 220)])).toEqual(hit);
  });

  test("is reached by a step's area and projectile, even from a melee class", () => {
    const kites = [enemy('a', 'kite', 200), enemy('b', 'kite', 220)];
    expect(victims([...kites, jabEnemy(0, 200)])).toEqual(['a']);
    expect(victims([...kites, unit('u', 'volley', 0)])).toEqual(['a', 'b']);
  });
});

describe('State.Hidden', () => {
  const bow = unit('u', 'bow', 0);

  test('is passed over by attacks', () => {
    expect(victims([bow, enemy('e', 'shade', 100), enemy('far', 'dummy', 200)])).toEqual(['far']);
  });

  test('can be attacked by anyone while it is blocked, and no longer', () => {
    const steps = [
      bow,
      enemy('e', 'shade', 200),
      unit('w', 'wall', 220, { at: 3 }),
      { at: 4.2, do: 'retreat', name: 'w' },
    ];
    expect(play(9, steps).times('damage')).toEqual([4]);
  });

  test('can be attacked while it has State.Revealed, and no longer', () => {
    const run = play(9, [bow, enemy('e', 'shade', 200), effect(3, 'e', 'seen')]);
    expect(run.times('start', { action: 'Action.Attack' })).toEqual([3, 4.5]);
  });

  test('is dropped as a target when it hides', () => {
    expect(victims([bow, enemy('e', 'dummy', 100), enemy('far', 'dummy', 200), effect(3, 'e', 'cloak')], 4)).toEqual([
      'e',
      'far',
    ]);
  });

  test('is hurt by splash, areas and powers', () => {
    const shade = enemy('e', 'shade', 220);
    expect(victims([unit('u', 'bomber', 0), enemy('seen', 'dummy', 200), shade])).toEqual(['seen', 'e']);
    expect(victims([shade, jabEnemy(0, 220), start(1, 'Smite'), unit('u', 'volley', 0, { at: 2 })])).toEqual([
      'e',
      'e',
      'e',
    ]);
  });

  test('a revealed flyer still needs hits_air', () => {
    const steps = [bow, unit('low', 'low_bow', 0), enemy('e', 'night_kite', 200), effect(1, 'e', 'seen')];
    expect(play(3, steps).rows('damage', 'source')).toEqual([['u']]);
  });

  test('hides a unit from ranged enemies, but not from one that it blocks', () => {
    expect(victims([unit('u', 'spy', 150), enemy('e', 'caster')], 4)).toEqual([]);
    expect(victims([unit('u', 'hidden_wall', 300), enemy('e', 'blob', 280)])).toEqual(['u']);
  });

  test('does not hide a unit from healers', () => {
    expect(play(2, [unit('m', 'medic', 0), unit('u', 'spy', 50, { hp: 1 })]).rows('heal', 'target')).toEqual([['u']]);
  });
});

describe('State.Invulnerable', () => {
  test('loses no HP to attacks, steps or statuses until the tag is gone', () => {
    const threats = [unit('u', 'guard', 300), jabEnemy(1.5, 280), effect(1, 'e', 'burning')];
    const hp = (seconds) =>
      play(seconds, [enemy('e', 'dummy', 280), effect(0.7, 'e', 'safe'), ...threats]).value('e', 'Health');
    expect([hp(2.7), hp(3)]).toEqual([1000, 990]);
  });

  test('loses no HP to thorns', () => {
    const run = play(3, [
      unit('u', 'guard', 300),
      enemy('e', 'dummy', 280),
      effect(0, 'e', 'thorns'),
      effect(1, 'u', 'safe'),
    ]);
    expect([run.value('e', 'Health'), run.value('u', 'Health')]).toEqual([900, 500]);
  });

  test('can still be healed and given statuses', () => {
    const run = play(2, [
      unit('m', 'medic', 0),
      unit('u', 'statue', 50, { hp: 1 }),
      effect(1, 'u', 'safe'),
      effect(2, 'u', 'slow'),
    ]);
    expect([run.value('u', 'Health'), run.times('start', { action: 'Effect.slow' })]).toEqual([101, [2]]);
  });
});
