import type { Blueprint } from '@holdline/shared/content/pack';
import { statFactor } from '@holdline/shared/rules/cost';
import { ContextTag } from '@holdline/shared/rules/tags';
import { blueprintOf } from '../pawns.ts';
import type { Pawn } from '../queries.ts';
import type { World } from '../world.ts';
import { applyAttributeChange } from './change.ts';
import { Attribute, type AttributeName, type PawnSet } from './sets.ts';

type Stats = Omit<typeof PawnSet, 'Health' | 'MoveSpeed' | 'DamageTaken'>;

/** A blueprint's numbers, with hp, atk and def multiplied by `factor`. */
export function statsOf(blueprint: Blueprint, factor: number): Stats {
  return {
    AttackDamage: blueprint.atk * factor,
    Defense: blueprint.def * factor,
    HealthMax: blueprint.hp * factor,
    Range: blueprint.range,
    AttackInterval: blueprint.atkInterval,
    Resistance: blueprint.res,
  };
}

export function statsAtLevel(world: World, unit: Pawn): Stats {
  return statsOf(blueprintOf(world, unit), statFactor(world.rules, unit.character.level, unit.character.rarity));
}

export function setBase(world: World, unit: Pawn, name: AttributeName, base: number): void {
  applyAttributeChange(world, unit, Attribute[name], base, unit, 'OverrideBase', [ContextTag.Upgrade]);
}

/** Gives a unit the numbers of its class and level as they are now, and heals it. */
export function renewStats(world: World, unit: Pawn): void {
  for (const [name, base] of Object.entries(statsAtLevel(world, unit))) setBase(world, unit, name as keyof Stats, base);
  setBase(world, unit, 'Health', unit.attributes.HealthMax.value);
}
