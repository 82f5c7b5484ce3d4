import { removePawn } from '../combat/removal.ts';
import { Pawns } from '../queries.ts';
import type { World } from '../world.ts';

const ShortLived = Pawns.with('lifetime');

export function endLifetimes(world: World): void {
  for (const pawn of world.entities.query(ShortLived))
    if (world.data.tick >= pawn.lifetime.untilTick) removePawn(world, pawn, 'vanish');
}
