import { expect, test } from 'vitest';
import { commanderAt } from '../party.ts';
import { arena, effect, play, start, unit } from '../testing/arena.ts';
import { applyAttributeChange, getAttribute, listenToAttribute } from './change.ts';
import { Attribute, HealthSet, MonsterSet, PawnSet, SurvivorSet } from './sets.ts';

function guard() {
  const { world, pawn } = play(0, [unit('g', 'guard', 0)]);
  const change = (entity, tag, magnitude, kind, context?) => {
    applyAttributeChange(world, entity, tag, magnitude, entity, kind, context);
    return getAttribute(entity, tag);
  };
  return { world, unit: pawn('g'), commander: commanderAt(world, 0), change };
}

test('sets build on each other, and every field has its tag', () => {
  const { world, commander } = guard();
  expect(Object.keys(world.keep.attributes)).toEqual(['Health', 'HealthMax']);
  expect(Object.keys(PawnSet)).toEqual([
    ...Object.keys(HealthSet),
    'AttackDamage',
    'MoveSpeed',
    'Defense',
    'Range',
    'AttackInterval',
    'Resistance',
    'DamageTaken',
  ]);
  expect(Object.keys(commander.attributes)).toEqual([...Object.keys(PawnSet), 'Rage', 'Credits']);
  expect(Object.keys(MonsterSet)).toEqual(Object.keys(PawnSet));
  for (const name of Object.keys(SurvivorSet)) expect(Attribute[name]).toBe(`Attribute.${name}`);
});

test('the value is Base + Modifier, and never below 0', () => {
  const { unit, change } = guard();
  expect(change(unit, Attribute.Defense, 10, 'AddBase')).toBe(50);
  expect(change(unit, Attribute.Defense, -80, 'AddModifier')).toBe(0);
  expect(change(unit, Attribute.Defense, 100, 'OverrideBase')).toBe(20);
  expect(change(unit, Attribute.Defense, 80, 'AddModifier')).toBe(100);
});

test('Health and Rage are clamped, with nothing stored past the bound', () => {
  const { unit, commander, change } = guard();
  expect(change(unit, Attribute.Health, 999, 'AddBase')).toBe(500);
  expect(change(unit, Attribute.Health, -1, 'AddBase')).toBe(499);
  change(unit, Attribute.HealthMax, 300, 'OverrideBase');
  expect(unit.attributes.Health.value).toBe(300);
  expect([150, -10, -500, 5].map((amount) => change(commander, Attribute.Rage, amount, 'AddBase'))).toEqual([
    100, 90, 0, 5,
  ]);
});

test('listeners hear of the clamped change, and only if the value moved', () => {
  const { world, unit, change } = guard();
  const heard = [];
  const stop = listenToAttribute(world, unit, Attribute.Health, ({ before, after, instigator, context }) =>
    heard.push([before, after, instigator.id, context]),
  );
  change(unit, Attribute.Health, 50, 'AddBase');
  change(unit, Attribute.Defense, 5, 'AddBase');
  change(unit, Attribute.Health, -20, 'AddBase', ['Context.Test']);
  change(unit, Attribute.Health, 50, 'AddBase');
  stop();
  change(unit, Attribute.Health, -20, 'AddBase');
  expect(heard).toEqual([
    [500, 480, unit.id, ['Context.Test']],
    [480, 500, unit.id, []],
  ]);
});

test('two buffs add, and each comes off exactly', () => {
  const pack = arena({ status_data: { a: { atk: 1.1, duration: 2 }, b: { atk: 1.7, duration: 4 } } });
  const atkAt = (seconds) =>
    play(seconds, [unit('g', 'guard', 0), effect(0, 'g', 'a'), effect(0, 'g', 'b')], { pack }).value(
      'g',
      'AttackDamage',
    );
  expect([1, 3].map(atkAt)).toEqual([expect.closeTo(180, 9), expect.closeTo(170, 9)]);
  expect(atkAt(4)).toBe(100);
});

test('a buff follows Base through an upgrade, and leaves no trace', () => {
  const steps = [unit('g', 'guard', 0), start(10, 'Skill', { name: 'g' }), { at: 11, do: 'upgrade', name: 'g' }];
  expect([10, 11].map((seconds) => play(seconds, steps).value('g', 'Defense'))).toEqual([80, expect.closeTo(84, 9)]);
  const { attributes } = play(20, steps).pawn('g');
  expect(attributes).toEqual(play(0, [unit('g', 'guard', 0, { level: 2 })]).pawn('g').attributes);
});
