import type { Point } from '@holdline/shared/content/level';
import { levelOf, lookup, required, type Pack } from '@holdline/shared/content/pack';
import { statFactor } from '@holdline/shared/rules/cost';
import { toSeconds, toTicks } from '@holdline/shared/rules/time';
import { createWorld } from '../../packages/server/src/sim/create-world.ts';
import { commanderAt } from '../../packages/server/src/sim/party.ts';
import { healthShareOf } from '../../packages/server/src/sim/pawns.ts';
import { spawnCommander } from '../../packages/server/src/sim/prefabs/commander.ts';
import { spawnDefender } from '../../packages/server/src/sim/prefabs/defender.ts';
import { spawnEnemy } from '../../packages/server/src/sim/prefabs/enemy.ts';
import { spawnHero } from '../../packages/server/src/sim/prefabs/hero.ts';
import { Enemies, type Pawn } from '../../packages/server/src/sim/queries.ts';
import { step } from '../../packages/server/src/sim/step.ts';
import type { World } from '../../packages/server/src/sim/world.ts';

// One wave against defenders that nobody commands, on a straight road that runs east along y = 0.

const ROAD_LENGTH = 900;
/** A server's default, which sets the work budget. */
const MAX_ENTITIES = 1000;
const SPAWN_SECONDS = 16;
/** By then the next wave has come. */
const SECONDS = 45;
/** Wounds last into the next wave, so all of a defender's HP counts as this much of a tier's `hp`. */
const WOUND_SHARE = 0.4;

/** Classes are tried as in the middle of a level, and promotions as at its end. `hp` is a wave's, for each defender. */
export const TIERS = {
  class: { unitLevel: 3, enemyLevel: 2, hp: 5000 },
  promotion: { unitLevel: 4, enemyLevel: 3, hp: 11_000 },
};
export type Tier = keyof typeof TIERS;

export interface Post extends Point {
  /** A class or a hero. */
  class: string;
  /** 0 when absent. */
  seat?: number;
  /** The share of its HP that it begins with. */
  health?: number;
}

/** How many of each enemy. They come evenly mixed. */
export type Wave = Record<string, number>;

export interface Arena {
  pack: Pack;
  wave: Wave;
  tier: Tier;
  /** Of all the enemies that the wave sends. */
  hp: number;
}

/** A light wave gets more HP, as for a party, so that `defenders` can't run out of work. `extraHp` multiplies the result. */
export function arenaFor(pack: Pack, wave: Wave, tier: Tier, defenders: number, extraHp = 1): Arena {
  const { enemyLevel, hp } = TIERS[tier];
  const listed = Object.entries(wave).reduce((sum, [id, count]) => sum + count * required(pack.enemies, id).hp, 0);
  const sent = listed * statFactor(pack.rules, enemyLevel, 1);
  const factor = Math.max((hp * defenders) / sent, 1) * extraHp;
  const enemies = Object.fromEntries(
    Object.entries(pack.enemies).map(([id, enemy]) => [id, { ...enemy, hp: enemy.hp * factor, bounty: 0 }]),
  );
  const waypoints = [
    { id: 1, x: 0, y: 0, next: [2] },
    { id: 2, x: ROAD_LENGTH, y: 0, next: [] },
  ];
  const bounds = { x: 0, y: -200, width: ROAD_LENGTH, height: 900 };
  const level = { ...levelOf(pack, 1), waypoints, starts: [1], spots: [], bounds };
  return { pack: { ...pack, enemies, levels: [level] }, wave, tier, hp: sent * factor };
}

/** When each enemy comes, latest first. */
function arrivalsOf(wave: Wave): { id: string; tick: number }[] {
  return Object.entries(wave)
    .flatMap(([id, count]) =>
      Array.from({ length: count }, (_, index) => ({ id, tick: toTicks((SPAWN_SECONDS * index) / count) })),
    )
    .sort((a, b) => b.tick - a.tick);
}

function place(world: World, post: Post, level: number): Pawn {
  const { seat = 0, health = 1 } = post;
  const commander = commanderAt(world, seat) ?? spawnCommander(world, seat);
  if (lookup(world.pack.heroes, post.class)) return spawnHero(world, commander, post.class, { at: post });
  const hp = health * required(world.pack.classes, post.class).hp * statFactor(world.rules, level, 1);
  return spawnDefender(world, post.class, post, { seat, level, hp, autoSkill: true });
}

export interface Terms {
  /** By seat. */
  boons?: string[][];
  twist?: string;
  /** True to play the full time even if the field is clear. */
  playsOn?: boolean;
}

export interface Outcome {
  world: World;
  /** The enemies' HP that got through or still stands. */
  unstopped: number;
  /** That, and the defenders' wounds. */
  loss: number;
  /** How many actions and statuses began, each of which is sent to every client. */
  starts: number;
}

export function skirmish({ pack, wave, tier }: Arena, line: Post[], terms: Terms = {}): Outcome {
  const { boons = [], twist = '', playsOn = false } = terms;
  const { unitLevel, enemyLevel, hp } = TIERS[tier];
  const stage = { homeHp: 1, homeHpMax: 1, twist, boons };
  const rules = { difficulty: null, waves: 'manual', free: true, maxEntities: MAX_ENTITIES } as const;
  const world = createWorld(pack, { level: 1, seed: 1, ...rules, stage });
  const units = line.map((post) => place(world, post, unitLevel));

  // A boss calls its guard as it weakens, which must not count against whoever hurts it.
  const boss = Object.keys(wave).find((id) => required(pack.enemies, id).boss);
  const hpOf = (enemy: Pawn): number => (boss && enemy.blueprint !== boss ? 0 : enemy.attributes.Health.value);
  let [unstopped, starts] = [0, 0];
  world.events.on('removed', ({ pawn, removal }) => {
    if (removal === 'leak') unstopped += hpOf(pawn);
  });
  world.events.on('start', () => starts++);
  world.events.emit('wave', { index: 0 });

  const arrivals = arrivalsOf(wave);
  while (toSeconds(world.data.tick) < SECONDS && (playsOn || arrivals.length + world.entities.count(Enemies) > 0)) {
    for (let next = arrivals.at(-1); next && next.tick <= world.data.tick; next = arrivals.at(-1)) {
      arrivals.pop();
      spawnEnemy(world, next.id, { level: enemyLevel });
    }
    step(world);
  }
  for (const enemy of world.entities.query(Enemies)) unstopped += hpOf(enemy);
  const wounds = units.reduce((sum, unit) => sum + 1 - healthShareOf(unit), 0);
  return { world, unstopped, loss: unstopped + wounds * WOUND_SHARE * hp, starts };
}
