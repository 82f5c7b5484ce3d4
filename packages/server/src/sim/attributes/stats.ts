import type { Blueprint } from '@holdline/shared/content/pack';
import { curveAt, statFactor } from '@holdline/shared/rules/cost';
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

function statsAtLevel(world: World, unit: Pawn): Stats {
  const { level, rarity } = unit.character;
  const factor = unit.hero ? curveAt(world.rules.hero.statsByLevel, level) : statFactor(world.rules, level, rarity);
  return statsOf(blueprintOf(world, unit), factor);
}

function setBase(world: World, unit: Pawn, name: AttributeName, base: number): void {
  applyAttributeChange(world, unit, Attribute[name], base, unit, 'OverrideBase', [ContextTag.Upgrade]);
}

/** Gives a unit the numbers of its class and level as they are now, with this share of its HP. */
export function renewStats(world: World, unit: Pawn, healthShare = 1): void {
  const stats = statsAtLevel(world, unit);
  // First, or a lower maximum would count as a wound.
  setBase(world, unit, 'Health', Math.min(unit.attributes.Health.value, stats.HealthMax));
  for (const [name, base] of Object.entries(stats)) setBase(world, unit, name as keyof Stats, base);
  setBase(world, unit, 'Health', healthShare * unit.attributes.HealthMax.value);
}
