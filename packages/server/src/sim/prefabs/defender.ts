import type { Point } from '@holdline/shared/content/level';
import { required, type UnitClass } from '@holdline/shared/content/pack';
import type { Priority } from '@holdline/shared/content/steps';
import { statFactor } from '@holdline/shared/rules/cost';
import { ActionTag } from '@holdline/shared/rules/tags';
import { DefinitionKey } from '../actions/definition.ts';
import { createAttributes, PawnSet } from '../attributes/sets.ts';
import { statsOf } from '../attributes/stats.ts';
import type { Attacker } from '../components.ts';
import type { Defender } from '../queries.ts';
import type { World } from '../world.ts';
import { createAttacker, lifetimeOf, spawn, startingEffects, type PawnOptions } from './spawn.ts';

interface DefenderOptions extends PawnOptions {
  seat: number;
  /** Absent for a summon, and in a scenario. */
  spot?: number;
  /** The status that its spot gives. */
  effect?: string;
  autoSkill?: boolean;
  /** The class's when absent. */
  priority?: Priority;
}

export function attackerOf(unitClass: UnitClass, priority = unitClass.priority): Attacker {
  return unitClass.healer
    ? createAttacker('injured', ActionTag.Heal, priority)
    : createAttacker('foe', ActionTag.Attack, priority);
}

/** The catalog keys of all that a class gives a unit. `more` go after its swing. */
export function classActions(unitClass: UnitClass, more: readonly string[] = []): string[] {
  return [
    attackerOf(unitClass).action,
    ...more,
    ...unitClass.actions.map(DefinitionKey.triggered),
    ...(unitClass.skill === null ? [] : [DefinitionKey.skill(unitClass.skill)]),
    ...startingEffects(unitClass),
  ];
}

export function spawnDefender(world: World, classId: string, { x, y }: Point, options: DefenderOptions): Defender {
  const blueprint = required(world.pack.classes, classId);
  const { seat, spot, effect, level = 1, rarity = 1, hp = Infinity, priority, autoSkill, summonedFrom } = options;
  const stats = statsOf(blueprint, statFactor(world.rules, level, rarity));
  const blocks = blueprint.type === 'melee' && blueprint.block > 0;
  return spawn(
    world,
    {
      seat,
      blueprint: classId,
      tags: blueprint.tags,
      attributes: createAttributes({ ...PawnSet, ...stats, Health: Math.min(hp, stats.HealthMax) }),
      position: { x, y },
      character: { level, rarity, bornTick: world.data.tick, facingRight: true },
      attacker: attackerOf(blueprint, priority),
      defender: true,
      ...(spot !== undefined && { spot }),
      ...(autoSkill && { autoSkill }),
      ...(summonedFrom && { summoned: true }),
      ...(blocks && { blocker: { capacity: blueprint.block, enemies: [] } }),
      ...lifetimeOf(world, blueprint),
    },
    [
      ...classActions(blueprint, summonedFrom ? [] : [ActionTag.Upgrade, ActionTag.Retreat]),
      ...(effect ? [DefinitionKey.status(effect)] : []),
    ],
    summonedFrom,
  );
}
