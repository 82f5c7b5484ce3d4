import { describe, expect, test } from 'vitest';
import { applyCommand } from '../../commands/apply.ts';
import { effect, enemy, start, unit } from '../../testing/arena.ts';
import { allies, foes, paidMatch, playerOf, pure, purse, row, STATUE } from '../../testing/language.ts';

const SKILLS = {
  nova: { cooldown: 4, do: [pure({ atk: 0.5 }, foes({ radius: 100 }))] },
  patch: { do: [{ heal: 30 }, { credits: 4 }] },
  war_cry: { duration: 2, def: 2, atk: 2, do: [{ effect: 'stun', to: foes() }] },
};
const play = playerOf({
  skill_data: SKILLS,
  player_data: Object.fromEntries(Object.keys(SKILLS).map((skill) => [skill, { ...STATUE, skill }])),
  power_data: {
    meteor: { cooldown: 5, delay: 1, do: [pure(80, foes({ radius: 100 }))] },
    pick: { do: [pure(80, foes({ around: 'pointer', radius: 100, count: 2, chain: 0.5 }))] },
    plain: { do: [{ damage: 80, to: foes() }] },
    tend: { do: [{ heal: 30, to: { who: 'own_units' } }] },
    tend_all: { do: [{ heal: 30, to: allies() }] },
    psych: { do: [{ rage: 25 }] },
    cash: { cost: 20, do: [{ credits: 15 }] },
    wind_up: { behaviour: 'charge', charge_time: 2, charge_factor: 3, do: [pure(100, foes({ radius: 100 }))] },
    snipe: { behaviour: 'shot', do: [{ shoot: 'bolt', damage: { atk: 2 } }] },
  },
});
const use = (at) => start(at, 'Skill', { name: 'u' });
const pointer = (x) => ({ x, y: 200 });

describe("a skill's do", () => {
  test('runs around its unit each time it is used, within its cooldown', () => {
    const run = play(6, [unit('u', 'nova', 300), ...row(400, 401), ...[1, 2, 5, 6].map(use)]);
    expect(run.rows('damage', 't source target amount')).toEqual([2, 6].map((t) => [t, 'u', '400', 50]));
  });

  test("goes to the unit by default, and pays the unit's player", () => {
    const run = play(1, [unit('u', 'patch', 0, { hp: 1, seat: 1 }), use(1)]);
    expect([run.rows('heal', 'target amount'), run.rows('credits', 'seat amount')]).toEqual([[['u', 30]], [[1, 4]]]);
  });

  test('leaves no buff if the skill has only steps', () => {
    expect(play(1, [unit('u', 'patch', 0), use(1)]).rows('start', 'action')).toEqual([['Action.Skill']]);
  });

  test('runs as well as the buff of a skill that has one', () => {
    const run = play(1, [unit('u', 'war_cry', 0), ...row(500), use(1)]);
    expect([run.value('u', 'AttackDamage'), run.pawn('500').tags]).toEqual([200, ['State.Stunned']]);
  });

  test('does not run while the unit is stunned', () => {
    const run = play(1, [unit('u', 'patch', 0), effect(0, 'u', 'stun'), use(1)]);
    expect([run.times('refused'), run.times('credits')]).toEqual([[1], []]);
  });
});

describe("a power's do", () => {
  test('selects around the pointer, after its delay, and keeps its cooldown', () => {
    const run = play(4, [...row(199, 200, 400, 401), ...[1, 3].map((at) => start(at, 'Meteor', pointer(300)))]);
    expect(run.rows('damage', 't target')).toEqual([
      [2, '200'],
      [2, '400'],
    ]);
    expect(run.rows('refused', 't reason')).toEqual([[3, 'on_cooldown']]);
  });

  test('starts a chain at the one nearest the pointer', () => {
    expect(play(0, [...row(420, 510, 600), start(0, 'Pick', pointer(590))]).rows('damage', 'target amount')).toEqual([
      ['600', 80],
      ['510', 40],
    ]);
  });

  test('deals physical damage by default', () => {
    expect(play(0, [enemy('e', 'blob'), start(0, 'Plain')]).rows('damage', 'amount')).toEqual([[60]]);
  });

  test("tells its player's units from the party's", () => {
    const party = [0, 1].map((seat) => unit(`u${seat}`, 'statue', 0, { seat, hp: 1 }));
    const healed = (power) => play(0, [...party, start(0, power, { seat: 1 })]).rows('heal', 'target');
    expect([healed('Tend'), healed('TendAll')]).toEqual([[['u1']], [['u0'], ['u1']]]);
  });

  test('costs Rage, and can pay Rage and credits', () => {
    const world = paidMatch(play.pack);
    const cast = (power) => applyCommand(world, 1, 'startAction', { action: `Action.${power}` }).ok;
    expect([cast('Cash'), cast('Psych'), cast('Cash')]).toEqual([false, true, true]);
    expect([purse(world, 1, 'Rage'), purse(world, 1), purse(world, 0)]).toEqual([5, 115, 100]);
  });

  test('grows with a charge', () => {
    const release = { do: 'stopAction', at: 1, action: 'Action.WindUp', ...pointer(300) };
    expect(play(1, [...row(300), start(0, 'WindUp', pointer(300)), release]).rows('damage', 'amount')).toEqual([[200]]);
  });

  test('shoots from the chosen unit toward the pointer, with its atk', () => {
    const run = play(1, [
      unit('u', 'statue', 300),
      ...row(200, 600),
      start(0, 'Snipe', { name: 'u', ...pointer(400) }),
    ]);
    expect(run.rows('damage', 'source target amount')).toEqual([['u', '600', 200]]);
  });
});
