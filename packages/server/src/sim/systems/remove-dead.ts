import type { World } from '../world.ts';

export function removeDead(world: World): void {
  if (!world.store.sweep()) return;
  world.defenderGrid.invalidate();
  world.enemyGrid.invalidate();
}
