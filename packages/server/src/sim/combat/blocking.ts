import { NOBODY } from '../entity.ts';
import { Blockables, Blockers, type BlockablePawn, type BlockingPawn, type Pawn } from '../queries.ts';
import type { World } from '../world.ts';

// Both ends of a block change only here, so a blocker's list always matches the enemies that name it.

export function hasFreeSlot({ blocker }: BlockingPawn): boolean {
  return blocker.enemies.length < blocker.capacity;
}

export function beginBlock(world: World, enemy: BlockablePawn, unit: BlockingPawn): void {
  world.entities.set(enemy, 'blockable', { blockedBy: unit.id });
  world.entities.set(unit, 'blocker', { enemies: [...unit.blocker.enemies, enemy.id] });
  world.chain.hold();
  world.events.emit('block', { blocker: unit, enemy });
  world.events.emit('held', { blocker: unit, enemy });
  world.chain.release();
}

/** Does nothing if it isn't blocked. Give `unit` only if the blocker has already left play. */
export function endBlock(
  world: World,
  enemy: BlockablePawn,
  unit = world.entities.get(Blockers, enemy.blockable.blockedBy),
): void {
  if (!unit) return;
  world.entities.set(enemy, 'blockable', { blockedBy: NOBODY });
  world.entities.set(unit, 'blocker', { enemies: unit.blocker.enemies.filter((id) => id !== enemy.id) });
  world.events.emit('release', { blocker: unit, enemy });
}

/** Ends a unit's blocks, but for the first `keep`. Does nothing if it is no blocker. */
export function releaseEnemies(world: World, unit: Pawn, keep = 0): void {
  if (!Blockers.matches(unit)) return;
  for (const id of unit.blocker.enemies.slice(keep)) {
    const enemy = world.entities.get(Blockables, id);
    if (enemy) endBlock(world, enemy, unit);
  }
}

/** Lets go of the latest enemies that no longer fit. With 0 it stops being a blocker. */
export function setBlockCapacity(world: World, unit: Pawn, capacity: number): void {
  releaseEnemies(world, unit, capacity);
  if (capacity === 0) world.entities.removeComponent(unit, 'blocker');
  else world.entities.addComponent(unit, 'blocker', { capacity, enemies: unit.blocker?.enemies ?? [] });
}
