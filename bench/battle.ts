// The standard battle, a fixed workload for measuring a room or the simulation.
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import type { Level } from '@holdline/shared/content/level';
import { levelOf, type Pack } from '@holdline/shared/content/pack';
import { ActionTag } from '@holdline/shared/rules/tags';
import { TICKS_PER_SECOND, toTicks } from '@holdline/shared/rules/time';
import { readScenario } from '../packages/server/src/bots/simulate/read-scenario.ts';
import { loadPack } from '../packages/server/src/content/load-pack.ts';
import { PACKAGE_ROOT } from '../packages/server/src/paths.ts';
import { startAction } from '../packages/server/src/sim/actions/component.ts';
import { NOBODY } from '../packages/server/src/sim/entity.ts';
import { commanderAt } from '../packages/server/src/sim/party.ts';
import { Attackers, Defenders, Enemies, Walkers, type Defender } from '../packages/server/src/sim/queries.ts';
import { applyStep, createStage } from '../packages/server/src/sim/scenario/run-scenario.ts';
import type { Scenario } from '../packages/server/src/sim/scenario/scenario.ts';
import { step } from '../packages/server/src/sim/step.ts';
import type { World } from '../packages/server/src/sim/world.ts';

/** A pack of its own, so that balancing the game doesn't move the benchmark. */
export const BENCH_PACK_DIR = join(PACKAGE_ROOT, 'bench/pack');
/** By then the road has filled, and as many enemies die as appear. */
const WARM_UP_TICKS = toTicks(90);

export interface Battle {
  pack: Pack;
  scenario: Scenario;
}

export function standardBattle(): Battle {
  const scenario = readScenario(join(PACKAGE_ROOT, 'bench/standard-battle.json'), console.error);
  return { pack: loadPack(BENCH_PACK_DIR).pack, scenario };
}

/** Writes the benchmark's pack, with a hero added, into `dir`. */
export function writeHeroPack(dir: string): string {
  cpSync(BENCH_PACK_DIR, dir, { recursive: true });
  cpSync(join(PACKAGE_ROOT, 'bench/hero_data.json'), join(dir, 'assets/data/hero_data.json'));
  return dir;
}

/** Copies of the battle, one under another on a map that many times the area. */
export function multiplied({ pack, scenario }: Battle, copies: number): Battle {
  const level = levelOf(pack, scenario.level);
  const idSpan = Math.max(...level.waypoints.map(({ id }) => id)) + 1;
  const repeat = <Item>(
    items: Item[],
    move: (item: Item, down: number, newId: (id: number) => number) => Item,
  ): Item[] =>
    [...Array(copies).keys()].flatMap((copy) =>
      items.map((item) => move(item, copy * level.bounds.height, (id) => id + copy * idSpan)),
    );
  const large: Level = {
    ...level,
    bounds: { ...level.bounds, height: level.bounds.height * copies },
    waypoints: repeat(level.waypoints, ({ id, x, y, next }, down, newId) => ({
      id: newId(id),
      x,
      y: y + down,
      next: next.map(newId),
    })),
    starts: repeat(level.starts, (id, _, newId) => newId(id)),
    // A wave's copies begin together, and the last of them waits for the next wave.
    waves: level.waves.flatMap((wave) =>
      repeat([wave], (_, down, newId) => ({
        ...wave,
        starts: wave.starts.map(newId),
        nextWaveInterval: down === (copies - 1) * level.bounds.height ? wave.nextWaveInterval : 0,
      })),
    ),
  };
  const steps = repeat(scenario.steps, (each, down) => (each.do === 'unit' ? { ...each, y: each.y + down } : each));
  return { pack: { ...pack, levels: [large] }, scenario: { ...scenario, steps } };
}

/** Places the defenders in a fresh world, and runs it until the battle is steady. */
export function setUp(world: World, { steps }: Scenario, extraTicks = 0, onPlaced?: () => void): World {
  for (const each of steps) {
    applyStep({ world, names: new Map(), pawns: new Map() }, each);
    onPlaced?.();
  }
  for (let tick = 0; tick < WARM_UP_TICKS + extraTicks; tick++) step(world);
  return world;
}

let rooms = 0;
let roomScenario: Scenario | undefined;

/** Each room gets a few ticks more than the last, so that their waves and saves don't all fall together. */
export function setUpRoom(world: World, onPlaced?: () => void): World {
  return setUp(world, (roomScenario ??= standardBattle().scenario), rooms++ % toTicks(10), onPlaced);
}

export function worldOf({ pack, scenario }: Battle): World {
  return setUp(createStage(pack, scenario).world, scenario);
}

/** The units whose skills the players ask for in this tick: each one's once in ten seconds. */
export function unitsDue({ data, entities }: World): Defender[] {
  const cycleTicks = toTicks(10);
  const first = data.tick % cycleTicks;
  if (first >= entities.count(Defenders)) return [];
  return [...entities.query(Defenders)].filter((_, index) => index % cycleTicks === first);
}

export function playTick(world: World): void {
  for (const unit of unitsDue(world)) startAction(world, unit, ActionTag.Skill, {}, commanderAt(world, unit.seat));
  step(world);
}

/** Means over a stretch of play. */
export interface Census {
  defenders: number;
  enemies: number;
  attacking: number;
  walking: number;
  deathsPerSecond: number;
  leaks: number;
}

export function takeCensus(world: World, seconds: number): Census {
  const { entities, data } = world;
  const ticks = seconds * TICKS_PER_SECOND;
  const killsBefore = data.kills;
  const census = { defenders: 0, enemies: 0, attacking: 0, walking: 0 };
  for (let tick = 0; tick < ticks; tick++) {
    playTick(world);
    census.defenders += entities.count(Defenders) / ticks;
    census.enemies += entities.count(Enemies) / ticks;
    census.attacking +=
      [...entities.query(Attackers)].filter(({ attacker }) => attacker.target !== NOBODY).length / ticks;
    census.walking += [...entities.query(Walkers)].filter(({ walker }) => walker.speed > 0).length / ticks;
  }
  return { ...census, deathsPerSecond: (data.kills - killsBefore) / seconds, leaks: data.leaks };
}
