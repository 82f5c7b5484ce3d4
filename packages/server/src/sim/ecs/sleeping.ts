import { distanceBetween } from '@holdline/shared/rules/geometry';
import { toSeconds } from '@holdline/shared/rules/time';
import type { Entity } from '../entity.ts';
import type { World } from '../world.ts';
import type { Positioned } from './grid.ts';
import type { Query } from './query.ts';

// Most entities spend most ticks waiting, and loading one from memory costs more than its rules do. So a system may let
// them sleep. That is optional, and never changes what happens: `sleeping.test.ts` checks it.

export const NEXT_TICK = 0;
/** It sleeps until something wakes it. */
export const NEVER = 1e9;

/** How far a walker looks ahead. It looks again when it has gone this far. */
const LOOK_AHEAD_PX = 80;

export interface SleepingQuery<Item extends Entity> {
  readonly query: Query<Item>;
  nextWorkTick(entity: Item, world: World): number;
}

/**
 * `nextWorkTick` is called after a visit that wrote nothing to the entity. It gives the first tick in which the system
 * could have work for it, and too early is harmless. Any write to the entity wakes it. If the answer depends on other
 * entities, get it from `whenNear` or `whenMoved`.
 *
 * Declare the query at the top level of the system's file, and use it in one loop.
 */
export function sleepingQuery<Item extends Entity>(
  query: Query<Item>,
  nextWorkTick: (entity: Item, world: World) => number,
): SleepingQuery<Item> {
  return { query, nextWorkTick };
}

/** Like `world.entities.query`, but it skips the entities that are asleep. */
export function awake<Item extends Entity>(world: World, sleeping: SleepingQuery<Item>): Iterable<Item> {
  return world.scheduler.allowsSleep ? world.scheduler.awake(world, sleeping) : world.entities.query(sleeping.query);
}

/** How far it walks in one tick. */
export function stepLengthOf({ walker }: Entity): number {
  return walker ? walker.speed * toSeconds(1) : 0;
}

function tickAfter(world: World, distance: number, stepLength: number): number {
  return stepLength === 0 ? NEVER : world.data.tick + Math.floor(distance / stepLength);
}

/**
 * The first tick in which the two could have moved this far, toward or away from each other, at their present speeds.
 * `self` is woken if `other` changes speed or tags, enters or leaves a block, is moved or leaves play.
 */
export function whenMoved(world: World, self: Positioned, other: Positioned, distance: number): number {
  world.scheduler.waitForMotion(self, other);
  return tickAfter(world, distance, stepLengthOf(self) + stepLengthOf(other));
}

/**
 * The first tick in which an entity that matches could be within `radius`, at the present speeds. `self` is woken if
 * that changes. `counts` narrows the search, and may read only the components that `query` names.
 */
export function whenNear<Item extends Positioned>(
  world: World,
  self: Positioned,
  query: Query<Item>,
  radius: number,
  counts?: (other: Item) => boolean,
): number {
  const ownStep = stepLengthOf(self);
  const cells = world.space.cellsAround(query, self.position, radius + (ownStep > 0 ? LOOK_AHEAD_PX : 0));
  if (!cells) return NEXT_TICK;
  let first = tickAfter(world, LOOK_AHEAD_PX, ownStep);
  for (const { items } of cells) {
    for (const other of items) {
      if (counts && !counts(other)) continue;
      const gap = distanceBetween(self.position, other.position) - radius;
      if (gap <= 0) return NEXT_TICK;
      first = Math.min(first, tickAfter(world, gap, ownStep + stepLengthOf(other)));
    }
  }
  if (first > world.data.tick + 1) for (const { sleepers } of cells) world.scheduler.waitIn(sleepers, self);
  return first;
}
