import { describe, expect, test } from 'vitest';
import { commanderAt } from '../party.ts';
import { arena, effect, ENEMIES, enemy, frames, play, start, unit, UNITS } from '../testing/arena.ts';
import { strike } from '../combat/health.ts';
import { addAction, getAction, removeAction, startAction } from './component.ts';
import { DefinitionKey } from './definition.ts';

const duel = [unit('g', 'guard', 300), enemy('e', 'post', 280)];
const brawl = [unit('w', 'wall', 300), enemy('e', 'blob', 280)];

test('the keep, commanders, defenders and enemies all add, get and remove actions the same way', () => {
  const { world, pawn } = play(0, duel, { pack: arena({ status_data: { marked: { grants: ['State.Marked'] } } }) });
  for (const entity of [world.keep, commanderAt(world, 0), pawn('g'), pawn('e')]) {
    addAction(world, entity, DefinitionKey.status('marked'));
    expect(getAction(entity, 'Effect.marked')).toMatchObject({
      running: true,
      startTick: 1,
      instigator: { id: entity.id },
    });
    expect(entity.tags).toEqual(['State.Marked']);
    expect(startAction(world, entity, 'Effect.marked')).toBe('already_running');
    removeAction(world, entity, 'Effect.marked');
    expect([getAction(entity, 'Effect.marked'), entity.tags]).toEqual([undefined, []]);
    expect(startAction(world, entity, 'constructor')).toBe('invalid');
  }
});

describe('skills', () => {
  test('begin half charged, cool down from activation, and add their buff as an effect', () => {
    const run = play(31, [duel[0], ...[9.95, 10, 29.95, 30].map((at) => start(at, 'Skill', { name: 'g' }))]);
    expect(run.rows('refused', 't reason')).toEqual([
      [9.95, 'on_cooldown'],
      [29.95, 'on_cooldown'],
    ]);
    expect(run.times('stop', { action: 'Action.Skill' })).toEqual([10, 30]);
    expect(run.times('stop', { action: 'Buff.Skill' })).toEqual([20]);
  });

  test('change the fight: twice the interval means half the swings', () => {
    expect(play(19, [...duel, start(10, 'Skill', { name: 'g' })]).times('start', { action: 'Action.Attack' })).toEqual([
      2, 4, 6, 8, 10, 14, 18,
    ]);
  });

  test('start by themselves if passive, and cannot be asked for', () => {
    const run = play(1, [unit('m', 'medic', 0), start(1, 'Skill', { name: 'm' })]);
    expect(run.times('start', { action: 'Buff.Skill' })).toEqual([0]);
    expect(run.rows('refused', 'reason')).toEqual([['invalid']]);
  });
});

test('an upgrade adds a level and heals fully, up to level 20', () => {
  const run = play(2, [
    unit('g', 'guard', 0, { level: 19, hp: 5 }),
    ...[1, 2].map((at) => ({ at, do: 'upgrade', name: 'g' })),
  ]);
  expect([run.pawn('g').character.level, run.value('g', 'Health')]).toEqual([20, expect.closeTo(975, 9)]);
  expect(run.rows('refused', 't reason')).toEqual([[2, 'max_level']]);
});

describe('effects', () => {
  const pack = arena({
    status_data: { burning: { duration: 3, period: 1, damage: 10 } },
    enemy_data: { post: { ...ENEMIES.post, def: 999 } },
  });

  test('call first after one period and last at expiry, ignore defence, then remove themselves', () => {
    const run = play(9, [duel[1], effect(0.5, 'e', 'burning')], { pack });
    expect(run.rows('damage', 't amount')).toEqual([
      [1.5, 10],
      [2.5, 10],
      [3.5, 10],
    ]);
    expect(run.times('stop')).toEqual([3.5]);
    expect(getAction(run.pawn('e'), 'Effect.burning')).toBeUndefined();
  });

  test('when added again, last longer and keep their rhythm', () => {
    const run = play(9, [duel[1], effect(0, 'e', 'burning'), effect(2.5, 'e', 'burning')], { pack });
    expect(run.times('damage')).toEqual([1, 2, 3, 4, 5]);
    expect([run.times('start'), run.times('stop')]).toEqual([[0], [5.5]]);
  });

  test('with no duration last, and come with a blueprint or its blows', () => {
    const guard = { ...UNITS.guard, effects: ['mending'], on_hit: ['burning'] };
    const options = { pack: arena({ player_data: { guard }, status_data: { mending: { period: 20, heal: 7 } } }) };
    const run = play(60, [{ ...duel[0], hp: 1 }, duel[1]], options);
    expect(run.rows('heal', 't amount')).toEqual([
      [20, 7],
      [40, 7],
      [60, 7],
    ]);
    expect(run.rows('damage', 't source amount').slice(0, 2)).toEqual([
      [2.2, 'g', 100],
      [2.7, 'g', 10],
    ]);
  });

  test('are kept off by a blocking tag', () => {
    const status_data = { wet: { duration: 2, grants: ['State.Wet'] }, burning: { blocked_by: ['State.Wet'] } };
    const run = play(4, [duel[1], effect(0, 'e', 'wet'), effect(1, 'e', 'burning'), effect(3, 'e', 'burning')], {
      pack: arena({ status_data }),
    });
    expect(run.rows('refused', 't reason')).toEqual([[1, 'blocked']]);
    expect(run.times('start', { action: 'Effect.burning' })).toEqual([3]);
  });
});

describe('thorns', () => {
  test('return their share of the hp lost, ignoring defence', () => {
    expect(play(3, [...brawl, effect(0, 'w', 'thorns')]).rows('damage', 't source target amount')).toEqual([
      [2.3, 'e', 'w', 70],
      [2.3, 'w', 'e', 21],
    ]);
  });

  test('count only the hp really lost, even from a killing blow', () => {
    expect(play(3, [{ ...brawl[0], hp: 10 }, brawl[1], effect(0, 'w', 'thorns')]).rows('damage', 'amount')).toEqual([
      [10],
      [3],
    ]);
  });

  test('on both sides reflect each blow once', () => {
    const run = play(3, [duel[0], brawl[1], effect(0, 'g', 'thorns'), effect(0, 'e', 'thorns')]);
    expect(run.rows('damage', 'source amount')).toEqual([
      ['g', 80],
      ['e', 24],
      ['e', 30],
      ['g', 9],
    ]);
  });

  test('never reflect periodic damage', () => {
    const pack = arena({ player_data: { guard: { ...UNITS.guard, on_hit: ['burning'] } } });
    const run = play(3.9, [...duel, effect(0, 'e', 'thorns')], { pack });
    expect(run.rows('damage', 'amount', { target: 'e' })).toEqual([[100], [10], [10], [10]]);
    expect(run.rows('damage', 'amount', { target: 'g' })).toEqual([[30]]);
  });

  test('never reflect damage that their bearer deals itself', () => {
    const { world, pawn, value } = play(0, [duel[0], effect(0, 'g', 'thorns')]);
    strike(world, pawn('g'), 100, 'pure', pawn('g'));
    expect(value('g', 'Health')).toBe(400);
  });
});

describe('a stun', () => {
  test('stops movement', () => {
    expect(play(23, [enemy('e', 'blob'), effect(0, 'e', 'stun')]).times('leak')).toEqual([22]);
  });

  test('stops the attack timer, through the tick in which it expires', () => {
    expect(play(5, [...duel, effect(1, 'g', 'stun')]).times('start', { action: 'Action.Attack' })).toEqual([4.05]);
  });

  test('cuts a swing off, and takes its lock with it', () => {
    const run = play(6, [...brawl, effect(2.1, 'e', 'stun')]);
    expect([run.times('stop', { action: 'Action.Attack' }), run.times('damage'), run.pawn('e').tags]).toEqual([
      [2.1],
      [],
      [],
    ]);
  });

  test('allows no new action', () => {
    const run = play(13, [
      duel[0],
      effect(10, 'g', 'stun'),
      start(11, 'Skill', { name: 'g' }),
      start(13, 'Skill', { name: 'g' }),
    ]);
    expect(run.rows('refused', 't reason')).toEqual([[11, 'blocked']]);
    expect(run.times('start', { action: 'Action.Skill' })).toEqual([13]);
  });

  test.each(['stun', 'daze'])('overlapped by a %s lasts until the later one ends', (second) => {
    const pack = arena({ status_data: { daze: { duration: 2, grants: ['State.Stunned'] } } });
    expect(
      play(24, [enemy('e', 'blob'), effect(0, 'e', 'stun'), effect(1.5, 'e', second)], { pack }).times('leak'),
    ).toEqual([23.5]);
  });
});

describe('enemy actions', () => {
  const withAction = (action, status_data = {}) => ({
    pack: arena({
      enemy_data: {
        blob: { ...ENEMIES.blob, actions: ['trick'], animation: { ...ENEMIES.blob.animation, cast: frames(10) } },
      },
      action_data: { trick: action },
      status_data,
    }),
  });

  test('a sprinter speeds up when first hurt, and only then', () => {
    const options = withAction(
      { trigger: 'hurt', once: true, targets: 'self', effect: 'sprint' },
      { sprint: { duration: 1, speed: 3 } },
    );
    const run = play(20, [enemy('e', 'blob'), effect(0, 'e', 'burning')], options);
    expect(run.times('start', { action: 'Action.Trick' })).toEqual([0.5]);
    expect(run.times('leak')).toEqual([18]);
  });

  test.each([
    [0, ['a']],
    [0.5, ['a', 'b', 'c']],
  ])('with a delay of %f s, a wound that spreads to fellow enemies sets off %j', (delay, casters) => {
    const options = withAction({ trigger: 'hurt', once: true, targets: 'allies', damage: 30, delay });
    const crowd = ['a', 'b', 'c'].map((name) => enemy(name, 'blob'));
    const run = play(2, [...crowd, effect(0, 'a', 'burning')], options);
    expect(run.rows('start', 'source', { action: 'Action.Trick' }).flat()).toEqual(casters);
  });

  test('a dasher passes its first blocker and not its second', () => {
    const options = withAction(
      { trigger: 'blocked', once: true, targets: 'self', effect: 'dash' },
      { dash: { duration: 1, speed: 3, grants: ['State.Unblockable'] } },
    );
    const run = play(12, [unit('first', 'wall', 300), unit('second', 'wall', 600), enemy('e', 'blob')], options);
    expect(run.rows('block', 'source')).toEqual([['first'], ['second']]);
    expect(run.times('release')).toEqual([run.times('block')[0]]);
    expect(run.times('damage', { target: 'first' })).toEqual([]);
    expect(run.pawn('e').blockable.blockedBy).toBe(run.pawn('second').id);
  });

  test('a healer waits for an injured ally, casts after its delay, and cools down from the end', () => {
    const options = withAction({
      trigger: 'ready',
      targets: 'allies',
      radius: 500,
      heal: 30,
      delay: 0.5,
      cooldown: 2,
      animation: 'cast',
      grants: ['State.Locked'],
    });
    const run = play(9, [enemy('e', 'blob'), enemy('hurt', 'post', 100, { at: 1, hp: 9950 })], options);
    expect(run.rows('heal', 't target amount')).toEqual([
      [1.5, 'hurt', 30],
      [4.5, 'hurt', 20],
    ]);
    expect(run.pawn('e').position.x).toBe(7 * 60);
  });

  test('a boss stuns the defenders around it, unless it is stunned first', () => {
    const options = withAction({
      trigger: 'ready',
      targets: 'foes',
      radius: 100,
      effect: 'stun',
      delay: 0.5,
      cooldown: 60,
    });
    const steps = [...brawl, unit('far', 'wall', 381)];
    expect(play(2, steps, options).rows('start', 't source', { action: 'Effect.stun' })).toEqual([[0.5, 'w']]);
    expect(
      play(2, [...steps, effect(0.2, 'e', 'stun')], options).rows('start', 'source', { action: 'Effect.stun' }),
    ).toEqual([['e']]);
  });
});
