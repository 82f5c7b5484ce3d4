import { required } from '@holdline/shared/content/pack';
import { NO_SEAT } from '@holdline/shared/protocol/constants';
import { statFactor } from '@holdline/shared/rules/cost';
import { legIndexAt, pointAlong, traceRoute } from '@holdline/shared/rules/route';
import { ActionTag } from '@holdline/shared/rules/tags';
import { DefinitionKey } from '../actions/definition.ts';
import { createAttributes, MonsterSet } from '../attributes/sets.ts';
import { NOBODY } from '../entity.ts';
import { scalingOf } from '../party.ts';
import type { Enemy } from '../queries.ts';
import { pickRandom, randomIndex } from '../random.ts';
import { Work } from '../work-budget.ts';
import type { World } from '../world.ts';
import { createAttacker, spawn, startingEffects, statsOf, type PawnOptions } from './spawn.ts';

interface EnemyOptions extends PawnOptions {
  /** The start waypoints to pick from; the level's when absent. */
  starts?: readonly number[];
  /** How far along its route it appears. */
  distance?: number;
  /** A further factor on hp and atk. */
  strength?: number;
}

export function spawnEnemy(world: World, classId: string, options: EnemyOptions = {}): Enemy {
  const blueprint = required(world.pack.enemies, classId);
  const { level = 1, rarity = 1, hp = Infinity, distance = 0, strength = 1, starts = world.level.starts } = options;
  const { speed, ranged } = blueprint;
  const { tick } = world.data;

  // Every fork is chosen now, so that clients need no update while it walks.
  const route = traceRoute(world.level, pickRandom(world, starts), (linkCount) => randomIndex(world, linkCount));
  world.budget.spend(Work.waypoint * route.waypoints.length);
  const { x, y, dx } = pointAlong(route, distance);

  const stats = statsOf(blueprint, statFactor(world.rules, level, rarity));
  const { enemyHp, enemyAtk } = scalingOf(world);
  stats.HealthMax *= enemyHp * strength;
  stats.AttackDamage *= enemyAtk * strength;

  return spawn(
    world,
    {
      seat: NO_SEAT,
      blueprint: classId,
      attributes: createAttributes({
        ...MonsterSet,
        ...stats,
        Health: Math.min(hp, stats.HealthMax),
        MoveSpeed: speed,
      }),
      position: { x, y },
      character: { level, rarity, bornTick: tick, facingRight: dx >= 0 },
      attacker: ranged
        ? createAttacker('nearest', ActionTag.RangedAttack)
        : createAttacker('blocker', ActionTag.Attack),
      enemy: true,
      walker: {
        route: route.key,
        distance,
        motionTick: tick,
        speed,
        travelled: distance,
        leg: legIndexAt(route, distance),
      },
      blockable: { blockedBy: NOBODY },
    },
    [
      DefinitionKey.enemyAttack,
      ...blueprint.actions.map(DefinitionKey.enemyAction),
      ...(ranged ? [ActionTag.RangedAttack] : []),
      ...startingEffects(blueprint),
    ],
  );
}
