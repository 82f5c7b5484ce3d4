import { REASONS } from '@holdline/shared/protocol/answers';
import { requestSchemas } from '@holdline/shared/protocol/requests';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { applyAttributeChange } from '../../sim/attributes/change.ts';
import { commanderAt } from '../../sim/party.ts';
import { checkInvariants } from '../../sim/testing/invariants.ts';
import { calmArena, order, party, place } from '../testing/party.ts';

const rich = calmArena({ rules: { starting_credits: 100 } });

function giveRage({ match }, seat, rage) {
  const commander = commanderAt(match.world, seat);
  applyAttributeChange(match.world, commander, 'Attribute.Rage', rage, commander, 'OverrideBase');
}

test('reasons are checked in the stated order', () => {
  const game = party(['ann', 'bo']);
  game.watch('eve');
  const tries = (name, request) => game.outcome(name, 'startAction', request);
  expect(tries('eve', place('dragon', 11))).toBe('invalid');
  expect(tries('eve', place('guard', 21))).toBe('spectator');
  expect(tries('ann', order('Skill', 99))).toBe('not_running');
  game.start();
  const { unit } = game.ask('ann', 'startAction', place('guard', 11));
  expect(tries('bo', order('Skill', unit))).toBe('not_owner');
  expect(tries('ann', place('bow', 11))).toBe('wrong_spot');
  expect(tries('ann', place('guard', 11))).toBe('spot_taken');
  expect(tries('ann', place('guard', 12))).toBe('not_enough_credits');
  expect(tries('ann', order('Upgrade', unit))).toBe('not_enough_credits');
  expect(tries('ann', order('Skill', unit))).toBe('on_cooldown');
  expect(game.credits(0)).toBe(0);
});

test('nobody can start what is meant for the server, or stop what is not held', () => {
  const game = party(['ann']).start();
  const { unit } = game.ask('ann', 'startAction', place('guard', 11));
  const before = game.match.hash();
  for (const action of [
    'Action.Attack',
    'Action.Heal',
    'Action.RangedAttack',
    'Effect.thorns',
    'Buff.Skill',
    'status:stun',
    '__proto__',
  ]) {
    for (const type of ['startAction', 'stopAction'])
      expect(game.outcome('ann', type, { action, unit, x: 0, y: 0 })).toBe('invalid');
  }
  expect(game.outcome('ann', 'stopAction', order('Skill', unit))).toBe('invalid');
  expect(game.outcome('ann', 'stopAction', order('Barrage'))).toBe('not_started');
  expect(game.match.hash()).toBe(before);
});

test('a power needs its aim, its rage, its cooldown, and for Bolt a unit of your own', () => {
  const game = party(['ann', 'bo']).start();
  const { unit } = game.ask('bo', 'startAction', place('guard', 11));
  const shockwave = order('Shockwave', undefined, { x: 1, y: 1 });
  giveRage(game, 0, 34);
  expect(game.outcome('ann', 'startAction', order('Shockwave'))).toBe('invalid');
  expect(game.outcome('ann', 'startAction', shockwave)).toBe('not_enough_rage');
  giveRage(game, 0, 100);
  expect(game.outcome('ann', 'startAction', order('Bolt', unit, { x: 1, y: 1 }))).toBe('not_owner');
  expect(game.outcome('ann', 'startAction', shockwave)).toBe('ok');
  expect(game.outcome('ann', 'startAction', shockwave)).toBe('on_cooldown');
  expect(game.player(0).rage).toBe(65);
  expect(game.state().combos.toJSON()).toEqual({ firestorm: { step: 1, seat: 0, untilTick: 40 } });
  game.wait(2.05);
  expect(game.state().combos.size).toBe(0);
});

test('a player who drops while charging does not stay charging', () => {
  const game = party(['ann', 'bo']).start();
  giveRage(game, 0, 100);
  game.ask('ann', 'startAction', order('Barrage'));
  expect(game.player(0).actions.get('Action.Barrage').running).toBe(true);
  game.match.disconnect('ann');
  expect(game.player(0).actions.get('Action.Barrage').running).toBe(false);
});

describe('credits', () => {
  test('pay round(cost × (0.9 + 0.1 × rarity)) to place and to upgrade, and get half back, rounded down', () => {
    const game = party(['ann'], { pack: rich }).start();
    const { unit } = game.ask('ann', 'startAction', place('bow', 21, { rarity: 5 }));
    expect(game.credits(0)).toBe(89);
    game.ask('ann', 'startAction', order('Upgrade', unit));
    expect(game.credits(0)).toBe(78);
    game.ask('ann', 'startAction', order('Retreat', unit));
    expect(game.credits(0)).toBe(83);
    expect(game.outcome('ann', 'startAction', order('Retreat', unit))).toBe('not_owner');
    expect(game.outcome('ann', 'startAction', place('bow', 21))).toBe('ok');
  });

  test('buy a unit in the very tick that income reaches its cost', () => {
    const game = party(['ann']).start();
    game.ask('ann', 'startAction', place('guard', 11));
    game.wait(9.95);
    expect(game.outcome('ann', 'startAction', place('guard', 12))).toBe('not_enough_credits');
    game.wait(0.05);
    expect(game.outcome('ann', 'startAction', place('guard', 12))).toBe('ok');
  });

  test("grow by a passive skill for the unit's owner, whoever that is now", () => {
    const game = party(['ann', 'bo']).start();
    const { unit } = game.ask('ann', 'startAction', place('medic', 21));
    game.wait(10);
    expect([game.credits(0), game.credits(1)]).toEqual([17, 20]);
    expect(game.outcome('ann', 'giveUnit', { to: 1, unit })).toBe('ok');
    game.wait(10);
    expect([game.credits(0), game.credits(1)]).toEqual([27, 35]);
    expect(game.outcome('ann', 'startAction', order('Retreat', unit))).toBe('not_owner');
    game.ask('bo', 'startAction', order('Retreat', unit));
    expect(game.player(1).income).toBe(1);
  });

  test('can be given, but not more than one has, to oneself or to an empty seat', () => {
    const game = party(['ann', 'bo']).start();
    const gifts = [
      { to: 1, credits: 11 },
      { to: 0, credits: 1 },
      { to: 2, credits: 1 },
      { to: 1, credits: -5 },
      { to: 1, credits: 10 },
    ];
    expect(gifts.map((gift) => game.outcome('ann', 'giveCredits', gift))).toEqual([
      'not_enough_credits',
      'invalid',
      'invalid',
      'invalid',
      'ok',
    ]);
    expect([game.credits(0), game.credits(1)]).toEqual([0, 20]);
    expect(game.heard('bo', 'gift')).toEqual([{ from: 0, to: 1, credits: 10 }]);
  });

  test('and enemies scale with party size and difficulty, but not for one player on Normal', () => {
    const rules = { party: [1, 2, 3, 4].map((n) => ({ enemy_hp: n, enemy_atk: 1, income: 1 / n })) };
    const pack = calmArena({ rules, level: { prep_time: 0 } });
    const scaled = (names, difficulty) => {
      const game = party(names, { pack, difficulty }).start();
      game.wait(1.05);
      return [game.player(0).income, [...game.state().entities.values()][0].healthMax];
    };
    expect(scaled(['ann'], 'normal')).toEqual([1, 200]);
    expect(scaled(['ann', 'bo'], 'hard')).toEqual([0.5, 480]);
  });
});

test('each seat may hold its share of the spots, gifts included', () => {
  const game = party(['ann', 'bo', 'cy', 'di'], { pack: rich }).start();
  expect([11, 12, 13].map((spot) => game.outcome('ann', 'startAction', place('guard', spot)))).toEqual([
    'ok',
    'ok',
    'spot_limit',
  ]);
  const { unit } = game.ask('bo', 'startAction', place('guard', 13));
  expect(game.outcome('bo', 'giveUnit', { to: 0, unit })).toBe('spot_limit');
});

describe('seq', () => {
  test('gets its first answer again, through a reconnection, and is applied once', () => {
    const game = party(['ann', 'bo'], { pack: rich }).start();
    const first = game.ask('ann', 'startAction', place('guard', 11, { seq: 7 }));
    game.match.join('again', { token: game.ask('ann', 'seat').token });
    expect(game.ask('again', 'seat').seq).toBe(7);
    expect(game.ask('again', 'startAction', place('guard', 12, { seq: 7 }))).toEqual(first);
    expect(game.credits(0)).toBe(90);
    expect(game.outcome('again', 'startAction', place('guard', 12, { seq: 3 }))).toBe('ok');
    expect(game.outcome('bo', 'startAction', place('guard', 13, { seq: 7 }))).toBe('ok');
  });

  test('that is too old to be remembered is still not applied twice', () => {
    const game = party(['ann'], { pack: rich }).start();
    const { unit } = game.ask('ann', 'startAction', place('guard', 11));
    game.ask('ann', 'startAction', order('Upgrade', unit, { seq: 1 }));
    for (let seq = 2; seq < 300; seq++) game.ask('ann', 'startAction', order('Skill', unit, { seq }));
    expect(game.outcome('ann', 'startAction', order('Upgrade', unit, { seq: 1 }))).toBe('invalid');
    expect(game.credits(0)).toBe(80);
  });
});

describe('practice', () => {
  const requests = [
    ['startAction', place('guard', 11, { health: 0.5 })],
    ['spawnEnemy', { class: 'blob', count: 6 }],
    ['clearField'],
  ];

  test('requests are refused in an ordinary match', () => {
    const game = party(['ann']).start();
    expect(requests.map(([type, payload]) => game.outcome('ann', type, payload))).toEqual(
      Array(3).fill('not_practice'),
    );
  });

  test('has free and injured units, any enemy, no end, and a field that can be cleared', () => {
    const game = party(['ann'], { mode: 'practice', limits: { maxEntities: 10 } }).start();
    const { unit } = game.ask('ann', 'startAction', place('bow', 21, { health: 0.25, rarity: 5 }));
    expect([game.state().entities.get(String(unit)).health, game.credits(0)]).toEqual([140, 10]);
    expect([9, 1].map((count) => game.outcome('ann', 'spawnEnemy', { class: 'caster', count }))).toEqual([
      'ok',
      'entity_limit',
    ]);
    game.wait(60);
    expect(game.state()).toMatchObject({ phase: 'running', homeHp: 0, wave: 0 });
    game.ask('ann', 'spawnEnemy', { class: 'blob' });
    game.ask('ann', 'clearField');
    expect([game.state().entities.size, game.state().homeHp]).toEqual([0, 5]);
  });
});

test('whatever is sent gets an answer from the closed set, and the match goes on', async () => {
  const game = party(['ann', 'bo'], { pack: rich }).start();
  const value = fc.oneof(
    fc.anything({ maxDepth: 1 }),
    fc.nat(25),
    fc.constantFrom('guard', 'constructor', 'Action.Place', 'Action.Bolt', NaN),
  );
  const keys = ['action', 'class', 'spot', 'unit', 'rarity', 'seq', 'x', 'y', 'to', 'credits', 'text', 'name', 'level'];
  const payload = fc.oneof(value, fc.dictionary(fc.constantFrom(...keys), value));
  const types = Object.keys(requestSchemas).filter((type) => !['leaveSeat', 'pause'].includes(type));
  const answered = fc.asyncProperty(fc.constantFrom(...types, 'toString'), payload, async (type, sent) => {
    const answer = await game.ask('ann', type, sent);
    expect(answer.ok || REASONS.includes(answer.reason)).toBe(true);
    game.match.tick();
    checkInvariants(game.match.world);
  });
  await fc.assert(answered, { seed: 3, numRuns: 1500 });
  expect(game.state().phase).toBe('running');
});
