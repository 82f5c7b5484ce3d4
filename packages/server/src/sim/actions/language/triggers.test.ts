import { describe, expect, test } from 'vitest';
import { effect, ENEMIES, enemy, sheet, start, unit, UNITS } from '../../testing/arena.ts';
import { allies, DUMMY, foes, jabEnemy, jabUnit, on, playerOf, pure, STATUE } from '../../testing/language.ts';

const shot = (projectile) => ({ ...UNITS.bow, projectile, actions: ['sting'] });
const play = playerOf({
  actions: {
    greet: on('spawn', { effect: 'mark' }),
    pulse: on('ready', pure(10, foes({ radius: 100 })), { cooldown: 2 }),
    either: on('ready', [pure(10, foes({ radius: 10 })), pure(20, foes({ radius: 100 }))], { cooldown: 9 }),
    mend: on('ready', { heal: 30, to: allies() }, { cooldown: 1 }),
    bless: on('ready', [{ heal: 30 }, { effect: 'mark' }], { cooldown: 9 }),
    mint: on('ready', { credits: 3 }, { cooldown: 2 }),
    toll: on('ready', [{ credits: 3 }, { rage: 3 }, pure(10, foes()), { vanish: true }]),
    sting: on('hit', pure(7)),
    spite: on('hurt', pure(7)),
    slow_spite: on('hurt', pure(7), { delay: 0.5 }),
    friendly_fire: on('spawn', pure(100, allies({ except: 'self' }))),
    trophy: on('kill', { heal: 5, to: 'self' }),
    corpse_blast: on('kill', pure(7, foes({ around: 'other', radius: 50 }))),
    avenge: on('death', pure(7)),
    burst: on('death', pure(7, foes({ radius: 50 }))),
    fuse: on('death', pure(7, foes({ radius: 50 })), { delay: 1 }),
    bump: on('blocked', pure(7)),
    wake: on('wave', pure(7)),
  },
  status_data: { mark: {}, bubble: { shield: 500 }, safe: { grants: ['State.Invulnerable'] } },
  projectile_data: {
    bomb: { ...sheet, total_flight_time: 0.5, splash: 50 },
    spear: { ...sheet, speed: 1000, radius: 5, pierce: 5 },
  },
  action_data: { volley: on('spawn', { shoot: 'arrow', damage: 30, to: foes() }) },
  power_data: { smite: { do: [pure(100, foes())] } },
  player_data: {
    stinger: { ...UNITS.guard, actions: ['sting'] },
    archer: shot('arrow'),
    bomber: shot('bomb'),
    spearman: shot('spear'),
    nurse: { ...UNITS.medic, actions: ['sting'] },
    stepper: { ...STATUE, actions: ['jab', 'volley', 'sting'] },
    hunter: { ...UNITS.guard, actions: ['trophy'] },
    far_hunter: { ...UNITS.bow, projectile: 'bomb', actions: ['trophy'] },
    step_hunter: { ...STATUE, actions: ['jab', 'trophy'] },
    blaster: { ...UNITS.guard, actions: ['corpse_blast'] },
    bumper: { ...UNITS.wall, block: 2, actions: ['bump'] },
  },
  enemy_data: {
    biter: { ...ENEMIES.blob, actions: ['sting'] },
    walking_bomb: { ...DUMMY, speed: 100, actions: ['burst'] },
  },
  level: { waves: [1, 2].map(() => ({ enemy_types: { dummy: 1 }, spawn_interval: 1, next_wave_interval: 10 })) },
});
const sevens = (run) => run.rows('damage', 't source target', { amount: 7 });

describe('spawn', () => {
  test('fires once as a unit or an enemy enters play, on itself', () => {
    const run = play(5, [unit('u', 'greet', 0, { at: 1 }), enemy('e', 'greet', 500, { at: 2 })]);
    expect(run.rows('start', 't source', { action: 'Effect.mark' })).toEqual([
      [1, 'u'],
      [2, 'e'],
    ]);
  });

  test('does not fire for an upgrade, or when another enters play', () => {
    const run = play(3, [
      unit('u', 'greet', 0),
      { at: 1, do: 'upgrade', name: 'u' },
      unit('v', 'statue', 0, { at: 2 }),
    ]);
    expect(run.times('start', { action: 'Action.Greet' })).toEqual([0]);
  });
});

describe('ready', () => {
  test('fires whenever it is off cooldown', () => {
    expect(play(5, [unit('u', 'pulse', 0), enemy('e', 'dummy', 50)]).times('damage')).toEqual([0, 2, 4]);
  });

  test('waits for a target, and spends no cooldown meanwhile', () => {
    const run = play(4, [unit('u', 'pulse', 0), enemy('far', 'dummy', 101), enemy('e', 'dummy', 50, { at: 1.5 })]);
    expect(run.times('start', { action: 'Action.Pulse' })).toEqual([1.5, 3.5]);
  });

  test('sees a target that walks into the radius', () => {
    expect(play(2, [unit('u', 'pulse', 160), enemy('e', 'blob', 0)]).times('damage')).toEqual([1]);
  });

  test('needs a target for only one of its steps', () => {
    expect(play(1, [unit('u', 'either', 0), enemy('e', 'dummy', 50)]).rows('damage', 'amount')).toEqual([[20]]);
  });

  test('for healing alone, waits until a target is injured', () => {
    const run = play(9, [unit('u', 'mend', 0), unit('friend', 'statue', 300, { hp: 950, at: 2 })]);
    expect(run.times('start', { action: 'Action.Mend' })).toEqual([2, 3]);
  });

  test('for healing and something else, needs nobody injured', () => {
    expect(play(1, [unit('u', 'bless', 0)]).times('start', { action: 'Effect.mark' })).toEqual([0]);
  });

  test('credits, rage and vanish are no reason to fire while another step lacks a target', () => {
    const run = play(3, [unit('u', 'toll', 0), enemy('e', 'dummy', 500, { at: 2 })]);
    expect([run.times('credits'), run.times('vanish')]).toEqual([[2], [2]]);
  });

  test('credits alone are reason enough', () => {
    expect(play(5, [unit('u', 'mint', 0)]).times('credits')).toEqual([0, 2, 4]);
  });

  test('waits out a stun', () => {
    const run = play(4, [unit('u', 'pulse', 0), enemy('e', 'dummy', 50), effect(1, 'u', 'stun')]);
    expect(run.times('damage').map(Math.floor)).toEqual([0, 3]);
  });
});

describe('hit', () => {
  test('fires as each blow lands, and other is the victim', () => {
    expect(sevens(play(5, [unit('u', 'stinger', 300), enemy('e', 'dummy', 280)]))).toEqual([
      [2.2, 'u', 'e'],
      [4.2, 'u', 'e'],
    ]);
  });

  test("fires for an enemy's blow", () => {
    expect(sevens(play(3, [unit('u', 'wall', 300), enemy('e', 'biter', 280)]))).toEqual([[2.3, 'e', 'u']]);
  });

  test('fires when a projectile lands, not when it leaves', () => {
    expect(sevens(play(3, [unit('u', 'archer', 0), enemy('e', 'dummy', 200)]))).toEqual([[2.5, 'u', 'e']]);
  });

  test.each(['bomber', 'spearman'])("fires once for a %s's attack that hurts three", (type) => {
    const run = play(3, [unit('u', type, 0), ...[200, 220, 240].map((x) => enemy(`e${x}`, 'dummy', x))]);
    expect(run.times('damage', { amount: 100 })).toHaveLength(3);
    expect(run.rows('damage', 'target', { amount: 7 })).toEqual([['e200']]);
  });

  test("never fires for a step's damage or a step's projectile", () => {
    const run = play(2, [enemy('e', 'dummy', 300), unit('u', 'stepper', 300)]);
    expect(run.rows('damage', 'amount')).toEqual([[100], [30]]);
  });

  test("does not fire for a healer's heal", () => {
    const run = play(3, [unit('u', 'nurse', 0), unit('friend', 'statue', 50, { hp: 1 })]);
    expect([run.times('heal'), sevens(run)]).toEqual([[2], []]);
  });

  test('fires for a blow that kills, and for one that a shield absorbs', () => {
    const stinger = unit('u', 'stinger', 300);
    const fired = (...steps) => play(3, [stinger, ...steps]).times('start', { action: 'Action.Sting' });
    expect(fired(enemy('e', 'dummy', 280, { hp: 1 }))).toEqual([2.2]);
    expect(fired(enemy('e', 'dummy', 280), effect(0, 'e', 'bubble'))).toEqual([2.2]);
  });

  test('does not fire for a projectile whose victim has gone', () => {
    const run = play(3, [unit('u', 'archer', 0), enemy('e', 'dummy', 200, { hp: 1 }), jabEnemy(2.2, 200)]);
    expect([run.times('death'), run.times('start', { action: 'Action.Sting' })]).toEqual([[2.2], []]);
  });
});

describe('hurt', () => {
  test('fires on a loss of HP, on either side, and other is the dealer', () => {
    expect(sevens(play(2, [enemy('e', 'spite', 300), jabEnemy(1, 300)]))).toEqual([[1, 'e', 'jab']]);
    expect(sevens(play(2, [unit('u', 'spite', 300), jabUnit(1, 300)]))).toEqual([[1, 'u', 'jab']]);
  });

  test('does not fire for the blow that kills it', () => {
    const run = play(2, [enemy('e', 'spite', 300, { hp: 100 }), jabEnemy(1, 300)]);
    expect([run.times('death'), sevens(run)]).toEqual([[1], []]);
  });

  test.each(['bubble', 'safe'])('does not fire if no HP is lost: %s', (status) => {
    expect(sevens(play(2, [enemy('e', 'spite', 300), effect(0, 'e', status), jabEnemy(1, 300)]))).toEqual([]);
  });

  test('does not fire for healing', () => {
    const run = play(0, [enemy('e', 'spite', 300, { hp: 1 }), enemy('m', 'mend', 0)]);
    expect([run.times('heal'), run.times('start', { action: 'Action.Spite' })]).toEqual([[0], []]);
  });

  test("answers a fellow enemy's damage only if it has a delay", () => {
    const steps = [
      enemy('now', 'spite', 0),
      enemy('later', 'slow_spite', 0),
      enemy('f', 'friendly_fire', 0, { at: 1 }),
    ];
    expect(sevens(play(3, steps))).toEqual([[1.5, 'later', 'f']]);
  });

  test("a step to other does nothing if the dealer is a player's power", () => {
    const run = play(2, [unit('u', 'statue', 300), enemy('e', 'spite', 300), start(1, 'Smite')]);
    expect(run.rows('damage', 'target amount')).toEqual([['e', 100]]);
  });

  test('a step to other does nothing if the dealer has left during the delay', () => {
    const run = play(3, [enemy('e', 'slow_spite', 300), jabEnemy(1, 300), { at: 1.2, do: 'retreat', name: 'jab' }]);
    expect(run.rows('damage', 'target amount')).toEqual([['e', 100]]);
  });
});

describe('kill', () => {
  const hunt = (type, x, ...prey) => play(3, [...prey, unit('u', type, x, { hp: 1 })]).times('heal');

  test('fires when its attack kills, and not when it wounds', () => {
    expect(hunt('hunter', 300, enemy('e', 'dummy', 280, { hp: 100 }))).toEqual([2.2]);
    expect(hunt('hunter', 300, enemy('e', 'dummy', 280, { hp: 101 }))).toEqual([]);
  });

  test('fires when its projectile kills', () => {
    expect(hunt('far_hunter', 0, enemy('e', 'dummy', 200, { hp: 1 }))).toEqual([2.5]);
  });

  test('fires once for a blow that kills two', () => {
    expect(hunt('far_hunter', 0, ...[200, 210].map((x) => enemy(`e${x}`, 'dummy', x, { hp: 1 })))).toEqual([2.5]);
  });

  test('fires when its step kills', () => {
    expect(hunt('step_hunter', 300, enemy('e', 'dummy', 300, { hp: 1 }))).toEqual([0]);
  });

  test("does not fire for another's kill", () => {
    expect(hunt('hunter', 300, enemy('e', 'dummy', 280, { hp: 200 }), jabEnemy(2.5, 280))).toEqual([]);
  });

  test('other is the victim, and an area can be centred where it fell', () => {
    const bystanders = [enemy('near', 'dummy', 230), enemy('far', 'dummy', 345)];
    const run = play(3, [unit('u', 'blaster', 300), enemy('e', 'dummy', 280, { hp: 1 }), ...bystanders]);
    expect(sevens(run)).toEqual([[2.2, 'u', 'near']]);
  });
});

describe('death', () => {
  test('fires on either side, and other is the killer', () => {
    expect(sevens(play(2, [enemy('e', 'avenge', 300, { hp: 1 }), jabEnemy(1, 300)]))).toEqual([[1, 'e', 'jab']]);
    expect(sevens(play(2, [unit('u', 'avenge', 300, { hp: 1 }), jabUnit(1, 300)]))).toEqual([[1, 'u', 'jab']]);
  });

  test('happens where it stood', () => {
    // A command comes before its tick's step, so it has walked for 2 s.
    const watchers = [unit('start', 'statue', 0), unit('there', 'statue', 250), unit('past', 'statue', 251)];
    const run = play(3, [...watchers, enemy('e', 'walking_bomb', 0, { hp: 1 }), start(2.05, 'Smite')]);
    expect(sevens(run)).toEqual([[2.05, 'e', 'there']]);
  });

  test('does not fire on a leak', () => {
    const run = play(2, [unit('u', 'statue', 1200), enemy('e', 'walking_bomb', 1150)]);
    expect([run.rows('leak', 'target'), sevens(run)]).toEqual([[['e']], []]);
  });

  test('does not fire on a retreat', () => {
    const run = play(2, [unit('u', 'burst', 300), enemy('e', 'dummy', 300), { at: 1, do: 'retreat', name: 'u' }]);
    expect([run.times('retreat'), sevens(run)]).toEqual([[1], []]);
  });

  test('fires even if it died stunned', () => {
    const run = play(2, [enemy('e', 'avenge', 300, { hp: 1 }), effect(0.5, 'e', 'stun'), jabEnemy(1, 300)]);
    expect(sevens(run)).toEqual([[1, 'e', 'jab']]);
  });

  test('may land after a delay, on whoever is there by then', () => {
    const steps = [enemy('e', 'fuse', 300, { hp: 1 }), start(1, 'Smite'), unit('late', 'statue', 320, { at: 1.5 })];
    expect(sevens(play(3, steps))).toEqual([[2, 'e', 'late']]);
  });
});

describe('blocked', () => {
  test('fires on the enemy as the block begins, and other is the blocker', () => {
    expect(sevens(play(5, [enemy('e', 'bump', 280), unit('u', 'wall', 300, { at: 1 })]))).toEqual([[1, 'e', 'u']]);
  });

  test('fires on the blocker for each enemy that it catches, and not for one that it has no room for', () => {
    const run = play(5, [unit('u', 'bumper', 300), ...[1, 2, 3].map((at) => enemy(`e${at}`, 'dummy', 280, { at }))]);
    expect(sevens(run)).toEqual([
      [1, 'u', 'e1'],
      [2, 'u', 'e2'],
    ]);
  });

  test('fires for each of two blocks that begin in one tick', () => {
    const run = play(1, [unit('u', 'bumper', 300), enemy('a', 'dummy', 280), enemy('b', 'dummy', 280)]);
    expect(run.rows('damage', 'target')).toEqual([['a'], ['b']]);
  });

  test('fires again for a new block', () => {
    const steps = [enemy('e', 'bump', 280), unit('u', 'wall', 300), { at: 1, do: 'retreat', name: 'u' }];
    expect(sevens(play(3, [...steps, unit('v', 'wall', 300, { at: 2 })]))).toEqual([
      [0, 'e', 'u'],
      [2, 'e', 'v'],
    ]);
  });
});

describe('wave', () => {
  test('fires on both sides as each wave begins, for those in play', () => {
    const run = play(20, [unit('u', 'wake', 0), enemy('e', 'wake', 500, { at: 6 })], { waves: true });
    expect(sevens(run)).toEqual([
      [5, 'u', 'u'],
      [15, 'u', 'u'],
      [15, 'e', 'e'],
    ]);
  });
});
