import { routeOf } from '@holdline/shared/rules/route';
import { NOBODY, type Pawn } from '../components.ts';
import { markChanged } from '../waking.ts';
import type { World } from '../world.ts';

/** Positive for right, negative for left, and 0 to stay as it is. */
function sideToFace(world: World, pawn: Pawn): number {
  const watched = pawn.blockedBy || (pawn.swing ? pawn.attacker.target : NOBODY);
  if (watched !== NOBODY) return (world.store.pawn(watched)?.x ?? pawn.x) - pawn.x;
  if (!pawn.walker?.speed) return 0;
  return routeOf(world.level, pawn.walker.route).legs[pawn.walker.leg]?.dx ?? 0;
}

function face(world: World, pawn: Pawn): void {
  const side = sideToFace(world, pawn);
  if (side === 0 || side > 0 === pawn.facingRight) return;
  pawn.facingRight = side > 0;
  markChanged(world, pawn);
}

export function orient(world: World): void {
  for (let pawn = world.agenda.firstPawn(); pawn; pawn = world.agenda.nextPawn()) face(world, pawn);
}
