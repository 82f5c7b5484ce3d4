import type { Point } from '@holdline/shared/content/level';
import { required } from '@holdline/shared/content/pack';
import { statFactor } from '@holdline/shared/rules/cost';
import { ActionTag } from '@holdline/shared/rules/tags';
import { DefinitionKey } from '../actions/definition.ts';
import { createAttributes, PawnSet } from '../attributes/sets.ts';
import type { Defender } from '../queries.ts';
import type { World } from '../world.ts';
import { createAttacker, spawn, startingEffects, statsOf, type PawnOptions } from './spawn.ts';

interface DefenderOptions extends PawnOptions {
  seat: number;
  /** Absent in a scenario. */
  spot?: number;
}

export function spawnDefender(world: World, classId: string, { x, y }: Point, options: DefenderOptions): Defender {
  const blueprint = required(world.pack.classes, classId);
  const { seat, spot, level = 1, rarity = 1, hp = Infinity } = options;
  const stats = statsOf(blueprint, statFactor(world.rules, level, rarity));
  const attacker = blueprint.healer
    ? createAttacker('injured', ActionTag.Heal)
    : createAttacker('nearest', ActionTag.Attack);
  const blocks = blueprint.type === 'melee' && blueprint.block > 0;
  const skills = blueprint.skill === null ? [] : [DefinitionKey.skill(blueprint.skill)];
  return spawn(
    world,
    {
      seat,
      blueprint: classId,
      attributes: createAttributes({ ...PawnSet, ...stats, Health: Math.min(hp, stats.HealthMax) }),
      position: { x, y },
      character: { level, rarity, bornTick: world.data.tick, facingRight: true },
      attacker,
      defender: true,
      ...(spot !== undefined && { spot }),
      ...(blocks && { blocker: { capacity: blueprint.block, enemies: [] } }),
    },
    [attacker.action, ActionTag.Upgrade, ActionTag.Retreat, ...skills, ...startingEffects(blueprint)],
  );
}
