import { createHash } from 'node:crypto';
import { levelOf, type Pack } from '@holdline/shared/content/pack';
import { toTicks } from '@holdline/shared/rules/time';
import { catalogOf } from './actions/catalog.ts';
import { Agenda } from './agenda.ts';
import type { Keep } from './components.ts';
import { EntityStore } from './entity-store.ts';
import { EventBus } from './events.ts';
import { createKeep } from './factory.ts';
import { Grid } from './grid.ts';
import { seedRandom } from './random.ts';
import { REACTIONS } from './reactions.ts';
import type { World, WorldData, WorldSettings } from './world.ts';

function worldAround(pack: Pack, data: WorldData): World {
  const level = levelOf(pack, data.settings.level);
  const store = new EntityStore(data.entities);
  const world: World = {
    data,
    pack,
    rules: pack.rules,
    level,
    catalog: catalogOf(pack),
    events: new EventBus(REACTIONS),
    store,
    agenda: new Agenda(),
    keep: data.entities[0] as Keep,
    defenderGrid: new Grid(level.bounds, store.defenders),
    enemyGrid: new Grid(level.bounds, store.enemies),
    bodyPool: [],
  };
  for (const entity of data.entities) world.agenda.add(entity);
  world.events.world = world;
  return world;
}

/** A battle at tick 0, with the keep and nothing else. */
export function createWorld(pack: Pack, settings: WorldSettings): World {
  const keep = createKeep(pack.rules);
  return worldAround(pack, {
    settings,
    tick: 0,
    random: seedRandom(settings.seed),
    nextEntityId: keep.id + 1,
    nextShotId: 1,
    entities: [keep],
    lobs: [],
    bodies: [],
    wavesBegun: 0,
    nextWaveTick: settings.waves === 'manual' ? null : toTicks(levelOf(pack, settings.level).prepTime),
    spawnQueues: [],
    teamCombos: {},
    kills: 0,
    leaks: 0,
    outcome: null,
  });
}

export function snapshotWorld(world: World): WorldData {
  return JSON.parse(JSON.stringify(world.data)) as WorldData;
}

export function restoreWorld(pack: Pack, snapshot: WorldData): World {
  return worldAround(pack, structuredClone(snapshot));
}

export function hashOf(data: unknown): string {
  return createHash('sha256').update(JSON.stringify(data)).digest('hex').slice(0, 16);
}

export function hashWorld(world: World): string {
  return hashOf(world.data);
}
