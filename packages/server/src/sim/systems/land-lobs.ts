import { required } from '@holdline/shared/content/pack';
import { toTicks } from '@holdline/shared/rules/time';
import { explode, flightWork, updateShots } from '../combat/projectiles.ts';
import { findPawn } from '../pawns.ts';
import type { Lob, World } from '../world.ts';

/** Returns whether it is still in the air. */
function fly(world: World, lob: Lob): boolean {
  world.budget.spend(flightWork(lob));
  const { flight } = required(world.pack.projectiles, lob.projectile);
  const isInAir = flight.kind === 'lobbed' && world.data.tick < lob.launchTick + toTicks(flight.totalFlightTime);
  const target = findPawn(world, lob.target);
  if (target) lob.landing = { x: target.position.x, y: target.position.y };
  if (!isInAir) explode(world, lob, target, lob.landing, true);
  return isInAir;
}

/** A lobbed projectile follows its target, and lands on it when its flight time is over. */
export function landLobs(world: World): void {
  updateShots(world.data.lobs, (lob) => fly(world, lob));
}
