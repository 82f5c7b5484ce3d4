import type { Point } from '@holdline/shared/content/level';
import { required } from '@holdline/shared/content/pack';
import { curveAt } from '@holdline/shared/rules/cost';
import { heroLevel, heroStart, powersOf } from '@holdline/shared/rules/heroes';
import { HeroTag } from '@holdline/shared/rules/tags';
import { addAction, cancelAction, removeAction } from '../actions/component.ts';
import { DefinitionKey } from '../actions/definition.ts';
import { createAttributes, PawnSet } from '../attributes/sets.ts';
import { statsOf } from '../attributes/stats.ts';
import type { Commander, HeroPawn } from '../queries.ts';
import type { World } from '../world.ts';
import { attackerOf, classActions } from './defender.ts';
import { spawn } from './spawn.ts';

interface HeroOptions {
  /** Where heroes start, when absent. */
  at?: Point;
  /** Full when absent. */
  hp?: number;
}

function givePowers(world: World, commander: Commander, heroId: string): void {
  const own = new Set(powersOf(world.pack, heroId));
  for (const power of Object.values(world.pack.powers)) {
    if (own.has(power)) addAction(world, commander, DefinitionKey.power(power.id));
    else {
      cancelAction(world, commander, power.tag);
      removeAction(world, commander, power.tag);
    }
  }
}

/** Gives a commander who has no hero this one, and its powers. */
export function spawnHero(world: World, commander: Commander, heroId: string, options: HeroOptions = {}): HeroPawn {
  const { rules, data } = world;
  const blueprint = required(world.pack.heroes, heroId);
  const { at: { x, y } = heroStart(world.level), hp = Infinity } = options;
  const level = heroLevel(rules.hero, data.kills);
  const stats = statsOf(blueprint, curveAt(rules.hero.statsByLevel, level));
  givePowers(world, commander, heroId);
  return spawn(
    world,
    {
      seat: commander.seat,
      blueprint: heroId,
      tags: blueprint.tags,
      attributes: createAttributes({
        ...PawnSet,
        ...stats,
        Health: Math.min(hp, stats.HealthMax),
        MoveSpeed: blueprint.speed,
      }),
      position: { x, y },
      character: { level, rarity: 1, bornTick: data.tick, facingRight: true },
      attacker: attackerOf(blueprint),
      defender: true,
      hero: { sinceTick: data.tick, restedTick: 0 },
      ...(blueprint.block > 0 && { blocker: { capacity: blueprint.block, enemies: [] } }),
    },
    classActions(blueprint, Object.values(HeroTag)),
  );
}
