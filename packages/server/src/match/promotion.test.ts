import { expect, test } from 'vitest';
import { UNITS } from '../sim/testing/arena.ts';
import { calmArena, order, party, place } from './testing/party.ts';

const pack = calmArena({
  player_data: {
    guard: { ...UNITS.guard, promotions: ['hero'], actions: ['call'] },
    hero: { ...UNITS.guard, cost: 50, buyable: false },
    pet: { ...UNITS.wall, buyable: false, promotions: ['hero'] },
  },
  action_data: { call: { trigger: 'spawn', do: [{ summon: 'pet', count: 9 }] } },
  rules: { max_level: 3, starting_credits: 100, income: 0 },
  level: { home_hp: 7 },
});

function withGuard(names) {
  const game = party(names, { pack }).start();
  return { ...game, unit: game.ask('ann', 'startAction', place('guard', 11)).unit };
}

test('a promoted unit is worth what it has cost, so a late joiner gets no more than the others had', () => {
  const { match, outcome, unit, credits, state } = withGuard(['ann']);
  for (const action of ['Upgrade', 'Upgrade', 'Promote'])
    expect(outcome('ann', 'startAction', order(action, unit, { class: 'hero' }))).toBe('ok');
  // Three levels at 10, and then 50.
  expect(state().entities.get(String(unit))).toMatchObject({ class: 'hero', worth: 80 });
  match.join('bo', { name: 'bo' });
  expect([credits(0), credits(1)]).toEqual([20, 100]);
});

test('a summon takes no share of the spots, and cannot be sold, raised or given', () => {
  const { outcome, unit, state } = withGuard(['ann', 'bo']);
  const pet = unit + 1;
  expect(state().entities.get(String(pet))).toMatchObject({ kind: 'defender', class: 'pet', spot: -1, owner: 0 });
  expect(outcome('ann', 'startAction', place('bow', 21))).toBe('ok');
  for (const action of ['Retreat', 'Upgrade', 'Promote'])
    expect(outcome('ann', 'startAction', order(action, pet, { class: 'hero' }))).toBe('invalid');
  expect(outcome('ann', 'giveUnit', { to: 1, unit: pet })).toBe('invalid');
});

test('a bad priority or class is invalid before anything else, and a refusal changes nothing', () => {
  const { match, outcome, unit, state } = withGuard(['ann', 'bo']);
  const before = JSON.stringify(match.world.data);
  const ask = (name, action, more) => outcome(name, 'startAction', order(action, unit, more));
  expect([
    ask('bo', 'Priority', { priority: 'tallest' }),
    ask('bo', 'Promote', { class: 'king' }),
    ask('bo', 'Priority', { priority: 'first' }),
    ask('ann', 'Promote', { class: 'hero' }),
  ]).toEqual(['invalid', 'invalid', 'not_owner', 'invalid']);
  expect(JSON.stringify(match.world.data)).toBe(before);
  expect(ask('ann', 'Priority', { priority: 'first' })).toBe('ok');
  expect(state().entities.get(String(unit)).priority).toBe('first');
});

test("the state has the level's keep, in the lobby too", () => {
  expect(party(['ann'], { pack }).state()).toMatchObject({ phase: 'lobby', homeHp: 7, homeHpMax: 7 });
  expect(withGuard(['ann']).state()).toMatchObject({ homeHp: 7, homeHpMax: 7 });
});

test("a released pack's power keeps the tag Action.Priority", () => {
  const { outcome, player } = party(['ann'], {
    pack: calmArena({ power_data: { priority: { cooldown: 5 } } }),
  }).start();
  expect(outcome('ann', 'startAction', { action: 'Action.Priority', priority: 3 })).toBe('ok');
  expect(player(0).actions.get('Action.Priority').cooldownUntilTick).toBe(100);
});
