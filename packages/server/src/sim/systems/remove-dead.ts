import type { World } from '../world.ts';

export function removeDead(world: World): void {
  for (const entity of world.store.sweep()) {
    world.agenda.remove(entity);
    (entity.kind === 'defender' ? world.defenderGrid : world.enemyGrid).invalidate();
  }
}
