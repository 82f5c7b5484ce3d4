import { getUp, lieDown, rescueOf, returnTickOf } from '../heroes/falling.ts';
import { fallenHeroes } from '../heroes/find.ts';
import type { World } from '../world.ts';

/** A hero that is down gets up when a teammate has stood by it for long enough, or when its time is over. */
export function raiseHeroes(world: World): void {
  if (world.entities.removed.length === 0) return;
  const { tick } = world.data;
  for (const hero of fallenHeroes(world)) {
    // Not as it falls, since its statuses may yet answer the last blow.
    lieDown(world, hero);
    const rescue = rescueOf(world, hero);
    if (rescue && tick >= rescue.tick) getUp(world, hero, rescue.rescuer);
    else if (tick >= returnTickOf(world, hero)) getUp(world, hero);
  }
}
