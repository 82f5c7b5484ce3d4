import { createHash } from 'node:crypto';
import { levelOf } from '@holdline/shared/content/pack';
import { toTicks } from '@holdline/shared/rules/time';
import { catalogOf } from './actions/catalog.ts';
import { entityUpkeep } from './actions/upkeep.ts';
import { Chain } from './chain.ts';
import { EntityStore } from './entity-store.ts';
import { EventBus } from './events.ts';
import { createKeep } from './factory.ts';
import { Grid, gridOf } from './grid.ts';
import { matchSize } from './limits.ts';
import { Locator } from './locator.ts';
import { seedRandom } from './random.ts';
import { REACTIONS } from './reactions.ts';
import { RouteBook } from './route-book.ts';
import { WorkBudget } from './work-budget.ts';
function worldAround(pack, data) {
    const level = levelOf(pack, data.settings.level);
    const size = matchSize(data.settings);
    const budget = new WorkBudget(size);
    const routes = new RouteBook(level, budget, size);
    const locator = new Locator(routes, data.tick - 1);
    const store = new EntityStore(data.entities, locator);
    const world = {
        data,
        pack,
        rules: pack.rules,
        level,
        catalog: catalogOf(pack),
        events: new EventBus(REACTIONS, budget),
        store,
        agenda: store.agenda,
        locator,
        routes,
        budget,
        chain: new Chain(),
        keep: data.entities[0],
        defenderGrid: new Grid(level.bounds, locator, budget),
        enemyGrid: new Grid(level.bounds, locator, budget),
        bodyPool: [],
    };
    for (const pawn of store.pawns)
        gridOf(world, pawn.kind).add(pawn);
    for (const entity of store.all)
        budget.upkeep += entityUpkeep(world, entity);
    world.events.world = world;
    return world;
}
/** A battle at tick 0, with the keep and nothing else. */
export function createWorld(pack, settings) {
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
/** The live data, with every walker where it now is. */
export function currentData({ store, locator, data }) {
    for (const enemy of store.enemies)
        locator.locate(enemy);
    return data;
}
export function snapshotWorld(world) {
    return JSON.parse(JSON.stringify(currentData(world)));
}
export function restoreWorld(pack, snapshot) {
    return worldAround(pack, structuredClone(snapshot));
}
export function hashOf(data) {
    return createHash('sha256').update(JSON.stringify(data)).digest('hex').slice(0, 16);
}
export function hashWorld(world) {
    return hashOf(currentData(world));
}
