import { expect, test } from 'vitest';
import { ActionTag } from '@holdline/shared/rules/tags';
import { order, party, place } from '../../../match/testing/party.ts';
import { effect, enemy, unit, UNITS } from '../../testing/arena.ts';
import { allies, foes, playerOf, pure, STATUE } from '../../testing/language.ts';

const play = playerOf({
  skill_data: {
    nova: { cooldown: 4, do: [pure(1, foes({ radius: 100 })), { effect: 'rally', to: allies() }] },
    mend: { cooldown: 4, do: [{ heal: 50, to: allies({ radius: 100 }) }] },
  },
  status_data: { stun: { duration: 3 } },
  player_data: {
    mage: { ...STATUE, skill: 'nova', promotions: ['monk'] },
    monk: { ...STATUE, skill: 'mend' },
    guard: UNITS.guard,
  },
  rules: { max_level: 1, starting_credits: 100 },
});
const auto = (at, on = true) => ({ do: 'startAction', at, name: 'u', action: ActionTag.AutoSkill, auto: on });
const casts = (seconds, steps) => play(seconds, steps).times('start', { action: 'Action.Skill' });

test('a skill fires by itself whenever it is ready, from when it is switched on until it is switched off', () => {
  const scene = [unit('u', 'mage', 300), enemy('e', 'dummy', 400)];
  expect(casts(20, scene)).toEqual([]);
  // A skill's first cooldown is half of its own.
  expect(casts(20, [...scene, auto(0), auto(11, false)])).toEqual([2, 6, 10]);
});

test('one that strikes waits for a foe in its reach, whatever else it does', () => {
  const foes = [enemy('e', 'dummy', 401), enemy('f', 'dummy', 400, { at: 7 })];
  expect(casts(8, [unit('u', 'mage', 300), auto(0), ...foes])).toEqual([7]);
});

test('one that heals waits for somebody who is injured', () => {
  expect(casts(8, [unit('u', 'monk', 300), auto(0), unit('v', 'statue', 350, { at: 5, hp: 1 })])).toEqual([5]);
});

test('a buff waits until its unit has a target', () => {
  expect(casts(16, [unit('u', 'guard', 300), auto(0), enemy('e', 'dummy', 310, { at: 15 })])).toEqual([15]);
});

test('it waits out a stun, in which it can still be switched on', () => {
  const [first, ...more] = casts(6, [
    unit('u', 'mage', 300),
    enemy('e', 'dummy', 400),
    effect(1, 'u', 'stun'),
    auto(1.5),
  ]);
  expect([Math.floor(first), more]).toEqual([4, []]);
});

test('a player sets it as a unit is placed or later, for their own units alone, and it outlasts a promotion', () => {
  const game = party(['Ada', 'Bo'], { pack: play.pack }).start();
  const { unit: id } = game.ask('Ada', 'startAction', place('mage', 11, { auto: true }));
  const isOn = () => game.state().entities.get(String(id)).autoSkill;
  const set = (name, on?) => game.outcome(name, 'startAction', { action: ActionTag.AutoSkill, unit: id, auto: on });
  expect(game.outcome('Ada', 'startAction', order('Promote', id, { class: 'monk' }))).toBe('ok');
  expect([set('Bo', false), set('Ada'), set('Ada', 'no'), isOn()]).toEqual(['not_owner', 'invalid', 'invalid', true]);
  expect([set('Ada', false), set('Ada', false), isOn()]).toEqual(['ok', 'ok', undefined]);
  expect([set('Ada', true), set('Ada', true), isOn()]).toEqual(['ok', 'ok', true]);
});
