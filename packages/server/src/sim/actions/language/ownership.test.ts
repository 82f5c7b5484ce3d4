import { describe, expect, test } from 'vitest';
import { giveStatus, strike } from '../../combat/health.ts';
import { applyCommand } from '../../commands/apply.ts';
import { findPawn } from '../../pawns.ts';
import { step } from '../../step.ts';
import { UNITS } from '../../testing/arena.ts';
import { checkInvariants } from '../../testing/invariants.ts';
import { inPlay, on, paidMatch, playerOf, purse } from '../../testing/language.ts';

const { pack } = playerOf({
  action_data: {
    promote: on('hurt', { credits: 7 }),
    priority: on('hurt', { credits: 7 }),
    will: on('death', [{ summon: 'guard', to: 'self' }, { credits: 7 }], { delay: 1 }),
  },
  status_data: { loan: { actions: ['priority'] } },
  player_data: {
    squire: { ...UNITS.guard, promotions: ['knight', 'usurper'] },
    knight: { ...UNITS.guard, cost: 40 },
    usurper: { ...UNITS.guard, actions: ['promote', 'priority'] },
    testator: { ...UNITS.guard, actions: ['will'] },
  },
  rules: { max_level: 1, income: 0, cost_by_level: [1], cost_by_rarity: [1, 5] },
});

/** Seat 0 places a unit, for 10 of its 100 credits at rarity 1. */
function placed(type, rarity = 1) {
  const world = paidMatch(pack);
  const { unit } = applyCommand(world, 0, 'startAction', { action: 'Action.Place', class: type, spot: 11, rarity });
  const order = (action, args = {}) =>
    applyCommand(world, 0, 'startAction', { action: `Action.${action}`, unit, ...args });
  const pawn = findPawn(world, unit);
  return { world, pawn, order, wound: (hp) => strike(world, pawn, hp, 'pure', world.keep) };
}

describe("a unit's action that has the tag of a command", () => {
  test('is not fired by that command', () => {
    const { world, order } = placed('usurper');
    expect(order('Promote', { class: 'knight' }).ok).toBe(false);
    expect(order('Priority', { priority: 'first' }).ok).toBe(false);
    expect(purse(world, 0)).toBe(90);
  });

  test('can be lent after the command was used', () => {
    const { world, pawn, order, wound } = placed('squire');
    order('Priority', { priority: 'first' });
    giveStatus(world, pawn, 'loan', pawn);
    wound(1);
    expect(purse(world, 0)).toBe(90 + 7);
    checkInvariants(world);
  });

  test('can come by promotion', () => {
    const { world, order, wound } = placed('squire');
    order('Promote', { class: 'usurper' });
    wound(1);
    expect(purse(world, 0)).toBe(80 + 2 * 7);
    checkInvariants(world);
  });
});

test.each([
  ["the new class's placing cost", 1, 100 - 10 - 40 + 40 / 2],
  ['what was paid, if that is less', 2, 100 - 50 - 40 + (50 + 40) / 2],
])("a promoted unit's retreat refunds half of %s", (_what, rarity, credits) => {
  const { world, order } = placed('squire', rarity);
  order('Promote', { class: 'knight' });
  order('Retreat');
  expect(purse(world, 0)).toBe(credits);
});

test("a dead unit's delayed action works for the heir of a player who leaves meanwhile", () => {
  const { world, wound } = placed('testator');
  wound(500);
  applyCommand(world, 0, 'removeCommander', {});
  for (let tick = 0; tick < 30; tick++) step(world);
  expect(inPlay(world, 'guard')).toMatchObject([{ seat: 1 }]);
  expect(purse(world, 1)).toBe(107);
});
