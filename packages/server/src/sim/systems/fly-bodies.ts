import { required } from '@holdline/shared/content/pack';
import { toSeconds } from '@holdline/shared/rules/time';
import { explode, sweep } from '../combat/projectiles.ts';
import { pointOnRay } from '../geometry.ts';
import type { Body, World } from '../world.ts';

/** Returns whether it flies on. */
function fly(world: World, body: Body): boolean {
  const { flight } = required(world.pack.projectiles, body.projectile);
  const flownTicks = world.data.tick - body.launchTick;
  if (flight.kind !== 'straight') return false;
  if (flownTicks === 0) return true;
  const from = flight.speed * toSeconds(flownTicks - 1);
  const to = Math.min(flight.speed * toSeconds(flownTicks), flight.range);
  for (const { pawn, distance } of sweep(world, body.hits, body, from, to, flight.radius)) {
    if (pawn.removal !== null || body.victims.includes(pawn.id)) continue;
    body.victims.push(pawn.id);
    world.events.emit('impact', { projectile: body.projectile, source: body.source, ...pointOnRay(body, distance) });
    explode(world, body, pawn, pawn);
    if (body.victims.length > flight.pierce) return false;
  }
  return to < flight.range;
}

export function flyBodies(world: World): void {
  if (world.data.bodies.length === 0) return;
  world.data.bodies = world.data.bodies.filter((body) => {
    const flying = fly(world, body);
    if (!flying) world.bodyPool.push(body);
    return flying;
  });
}
