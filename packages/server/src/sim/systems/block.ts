import { StateTag } from '@holdline/shared/rules/tags';
import { hasFreeSlot, hold, release } from '../combat/blocking.ts';
import { hasTag, NOBODY, type Enemy } from '../components.ts';
import { distanceSquared, lowest } from '../geometry.ts';
import type { World } from '../world.ts';

function catchIfNear(world: World, enemy: Enemy): void {
  const radius = world.rules.blockRadius;
  const near = world.defenderGrid.within(enemy, radius);
  if (near.length === 0) return;
  const blocker = lowest(near, (unit) => {
    const squared = distanceSquared(enemy, unit);
    return hasFreeSlot(unit) && squared < radius * radius ? squared : Infinity;
  });
  if (blocker) hold(world, enemy, blocker);
}

export function block(world: World): void {
  for (const enemy of world.store.enemies) {
    if (enemy.blockedBy === NOBODY && !hasTag(enemy, StateTag.Unblockable)) catchIfNear(world, enemy);
    // Not an `else`: being caught is what sets a dasher off.
    if (enemy.blockedBy !== NOBODY && hasTag(enemy, StateTag.Unblockable)) release(world, enemy);
  }
}
