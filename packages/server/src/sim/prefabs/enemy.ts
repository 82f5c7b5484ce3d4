import { required } from '@holdline/shared/content/pack';
import { NO_SEAT } from '@holdline/shared/protocol/constants';
import { statFactor } from '@holdline/shared/rules/cost';
import { legIndexAt, pointAlong, traceRoute, type Route } from '@holdline/shared/rules/route';
import { startsFor } from '@holdline/shared/rules/starts';
import { ActionTag } from '@holdline/shared/rules/tags';
import { DefinitionKey } from '../actions/definition.ts';
import { createAttributes, MonsterSet } from '../attributes/sets.ts';
import { statsOf } from '../attributes/stats.ts';
import { NOBODY } from '../entity.ts';
import { scalingOf } from '../party.ts';
import type { Enemy } from '../queries.ts';
import { pickRandom, randomIndex, type Chance } from '../random.ts';
import { Work } from '../work-budget.ts';
import type { World } from '../world.ts';
import { createAttacker, lifetimeOf, spawn, startingEffects, type PawnOptions } from './spawn.ts';

interface EnemyOptions extends PawnOptions {
  /** The start waypoints to pick from; the level's when absent. */
  starts?: readonly number[];
  /** The key of its route, in place of one picked from `starts`. */
  route?: string;
  /** What picks its start and forks, if not the world. */
  chance?: Chance;
  /** How far along its route it appears. */
  distance?: number;
  /** A further factor on hp and atk. */
  strength?: number;
}

/** Every fork is chosen now, so that clients need no update while it walks. */
function pickRoute(world: World, starts: readonly number[], chance: Chance = world): Route {
  const route = traceRoute(world.level, pickRandom(chance, starts), (linkCount) => randomIndex(chance, linkCount));
  world.budget.spend(Work.waypoint * route.waypoints.length);
  return route;
}

export function spawnEnemy(world: World, classId: string, options: EnemyOptions = {}): Enemy {
  const blueprint = required(world.pack.enemies, classId);
  const { level = 1, rarity = 1, hp = Infinity, distance = 0, strength = 1, starts = world.level.starts } = options;
  const { speed, ranged, priority } = blueprint;
  const { tick } = world.data;

  const route =
    options.route === undefined
      ? pickRoute(world, startsFor(world.level, starts, blueprint), options.chance)
      : world.routes.get(options.route);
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
      tags: blueprint.tags,
      attributes: createAttributes({
        ...MonsterSet,
        ...stats,
        Health: Math.min(hp, stats.HealthMax),
        MoveSpeed: speed,
      }),
      position: { x, y },
      character: { level, rarity, bornTick: tick, facingRight: dx >= 0 },
      attacker: ranged
        ? createAttacker('foe', ActionTag.RangedAttack, priority)
        : createAttacker('blocker', ActionTag.Attack, priority),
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
      ...(strength !== 1 && { strength }),
      ...lifetimeOf(world, blueprint),
    },
    [
      DefinitionKey.enemyAttack,
      ...blueprint.actions.map(DefinitionKey.triggered),
      ...(ranged ? [ActionTag.RangedAttack] : []),
      ...startingEffects(blueprint),
    ],
    options.summonedFrom,
  );
}
