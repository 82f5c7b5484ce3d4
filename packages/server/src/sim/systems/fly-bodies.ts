import { required } from '@holdline/shared/content/pack';
import { toSeconds } from '@holdline/shared/rules/time';
import { flightWork, moveBody, updateShots } from '../combat/projectiles.ts';
import type { Body, World } from '../world.ts';

/** Returns whether it flies on. */
function fly(world: World, body: Body): boolean {
  world.budget.spend(flightWork(body));
  const { flight } = required(world.pack.projectiles, body.projectile);
  const flownTicks = world.data.tick - body.launchTick;
  if (flight.kind !== 'straight') return false;
  if (flownTicks === 0) return true;
  const from = flight.speed * toSeconds(flownTicks - 1);
  const to = Math.min(flight.speed * toSeconds(flownTicks), flight.range);
  return moveBody(world, body, flight, from, to);
}

/** A straight projectile hits whoever it touches on its way. */
export function flyBodies(world: World): void {
  updateShots(world.data.bodies, (body) => fly(world, body));
}
