import { distanceSquared, lowest } from '@holdline/shared/rules/geometry';
import { beginBlock, endBlock, hasFreeSlot } from '../combat/blocking.ts';
import { awake, NEVER, sleepingQuery, whenNear } from '../ecs/sleeping.ts';
import { NOBODY } from '../entity.ts';
import { isUnblockable } from '../pawns.ts';
import { Blockables, Blockers, type BlockablePawn } from '../queries.ts';
import type { World } from '../world.ts';

function canBeCaught(enemy: BlockablePawn): boolean {
  return enemy.blockable.blockedBy === NOBODY && !isUnblockable(enemy);
}

const NearBlockers = sleepingQuery(Blockables, (enemy, world) =>
  canBeCaught(enemy) ? whenNear(world, enemy, Blockers, world.rules.blockRadius, hasFreeSlot) : NEVER,
);

function blockIfNear(world: World, enemy: BlockablePawn): void {
  const radius = world.rules.blockRadius;
  const blocker = lowest(world.space.within(Blockers, enemy.position, radius), (unit) => {
    const squared = distanceSquared(enemy.position, unit.position);
    return hasFreeSlot(unit) && squared < radius * radius ? squared : Infinity;
  });
  if (blocker) beginBlock(world, enemy, blocker);
}

/** The nearest blocker with a free slot catches each enemy that is close enough. */
export function block(world: World): void {
  for (const enemy of awake(world, NearBlockers)) {
    if (canBeCaught(enemy)) blockIfNear(world, enemy);
    // Not an `else`: being blocked can start an action that makes the enemy unblockable.
    if (enemy.blockable.blockedBy !== NOBODY && isUnblockable(enemy)) endBlock(world, enemy);
  }
}
