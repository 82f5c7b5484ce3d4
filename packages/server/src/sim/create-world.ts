import { createHash } from 'node:crypto';
import { levelOf, type Pack } from '@holdline/shared/content/pack';
import { toTicks } from '@holdline/shared/rules/time';
import { catalogOf, triggersOf } from './actions/catalog.ts';
import { entityUpkeep } from './actions/upkeep.ts';
import { Chain } from './chain.ts';
import { EntityStore } from './ecs/entity-store.ts';
import { query } from './ecs/query.ts';
import { Scheduler } from './ecs/scheduler.ts';
import { Space } from './ecs/space.ts';
import type { Entity } from './entity.ts';
import { EventBus } from './events.ts';
import { matchSize } from './limits.ts';
import { createKeep } from './prefabs/keep.ts';
import { seedRandom } from './random.ts';
import { REACTIONS } from './reactions.ts';
import { RouteCache } from './route-cache.ts';
import { WorkBudget } from './work-budget.ts';
import type { World, WorldData, WorldSettings } from './world.ts';

function buildWorld(pack: Pack, data: WorldData, budget = new WorkBudget(matchSize(data.settings))): World {
  const level = levelOf(pack, data.settings.level);
  const size = matchSize(data.settings);
  const entities = new EntityStore(data.entities, budget);
  const scheduler = new Scheduler();
  entities.observe(query(), scheduler);
  const world: World = {
    data,
    pack,
    rules: pack.rules,
    level,
    catalog: catalogOf(pack),
    triggers: triggersOf(pack),
    events: new EventBus(REACTIONS, budget),
    entities,
    space: new Space(level.bounds, entities, scheduler, budget),
    scheduler,
    routes: new RouteCache(level, budget, size),
    budget,
    chain: new Chain(),
    keep: data.entities[0] as Entity,
  };
  for (const entity of data.entities) budget.upkeep += entityUpkeep(world, entity);
  world.events.world = world;
  return world;
}

/** A battle at tick 0, with the keep and nothing else. Without `budget`, it has a match's. */
export function createWorld(pack: Pack, settings: WorldSettings, budget?: WorkBudget): World {
  const level = levelOf(pack, settings.level);
  const keep = createKeep(settings.stage ?? { homeHp: level.homeHp, homeHpMax: level.homeHp });
  const data: WorldData = {
    settings,
    tick: 0,
    random: seedRandom(settings.seed),
    nextEntityId: keep.id + 1,
    nextShotId: 1,
    entities: [keep],
    lobs: [],
    bodies: [],
    wavesBegun: 0,
    nextWaveTick: settings.waves === 'manual' ? null : toTicks(level.prepTime),
    spawnQueues: [],
    teamCombos: {},
    kills: 0,
    leaks: 0,
    leaked: [],
    challengeCount: 0,
    outcome: null,
  };
  return buildWorld(pack, data, budget);
}

export function snapshotWorld(world: World): WorldData {
  return JSON.parse(JSON.stringify(world.data)) as WorldData;
}

export function restoreWorld(pack: Pack, snapshot: WorldData): World {
  return buildWorld(pack, structuredClone(snapshot));
}

export function hashOf(data: unknown): string {
  return createHash('sha256').update(JSON.stringify(data)).digest('hex').slice(0, 16);
}

export function hashWorld(world: World): string {
  return hashOf(world.data);
}
