import type { Point } from '@holdline/shared/content/level';
import { required } from '@holdline/shared/content/pack';
import { asInstigator, NOBODY, type Pawn } from '../components.ts';
import { blueprintOf } from '../factory.ts';
import { entryDistance, pointOnRay, rayToward, type Ray } from '../geometry.ts';
import { gridOf } from '../grid.ts';
import type { Body, Lob, Shot, World } from '../world.ts';
import { strike } from './health.ts';

export function foeKind(pawn: Pawn): Pawn['kind'] {
  return pawn.kind === 'enemy' ? 'defender' : 'enemy';
}

export function inIdOrder(pawns: readonly Pawn[]): Pawn[] {
  return pawns.toSorted((a, b) => a.id - b.id);
}

export function muzzleOf(world: World, shooter: Pawn): Point {
  const { muzzleX, muzzleY } = blueprintOf(world, shooter);
  return { x: shooter.x + (shooter.facingRight ? muzzleX : -muzzleX), y: shooter.y + muzzleY };
}

export interface Contact {
  pawn: Pawn;
  distance: number;
}

/** Whoever a circle touches as it moves along the ray from `from` to `to`, first met first. */
export function sweep(world: World, kind: Pawn['kind'], ray: Ray, from: number, to: number, radius: number): Contact[] {
  const touching = radius + world.rules.unitRadius;
  return gridOf(world, kind)
    .within(pointOnRay(ray, (from + to) / 2), (to - from) / 2 + touching)
    .map((pawn) => ({ pawn, distance: entryDistance(ray, from, to, pawn, touching) }))
    .filter((contact) => contact.distance < Infinity)
    .sort((a, b) => a.distance - b.distance || a.pawn.id - b.pawn.id);
}

/** Fires from the shooter's muzzle at a pawn or a point. */
export function launch(world: World, shooter: Pawn, projectile: string, atk: number, at: Pawn | Point): void {
  const id = world.data.nextShotId++;
  const source = asInstigator(shooter);
  const hits = foeKind(shooter);
  const { onHit } = blueprintOf(world, shooter);
  const launchTick = world.data.tick;
  const { x, y } = muzzleOf(world, shooter);
  if (required(world.pack.projectiles, projectile).flight.kind === 'lobbed') {
    const target = 'id' in at ? at.id : NOBODY;
    const landing = { x: at.x, y: at.y };
    const lob: Lob = { id, projectile, source, hits, atk, onHit, launchTick, x, y, target, landing };
    world.data.lobs.push(lob);
    return world.events.emit('launch', { shot: lob });
  }
  const shot: Shot = { id, projectile, source, hits, atk, onHit, launchTick };
  const body: Body = Object.assign(world.bodyPool.pop() ?? {}, shot, rayToward({ x, y }, at), { victims: [] });
  world.data.bodies.push(body);
  world.events.emit('launch', { shot: body });
}

/** Hits the victim, then the others within the splash radius of `at`. */
export function explode(world: World, shot: Shot, victim: Pawn | undefined, at: Point): void {
  const { splash } = required(world.pack.projectiles, shot.projectile);
  if (victim) strike(world, victim, shot.atk, shot.source, shot.onHit);
  if (splash <= 0) return;
  for (const pawn of inIdOrder(gridOf(world, shot.hits).within(at, splash))) {
    if (pawn !== victim) strike(world, pawn, shot.atk, shot.source, shot.onHit);
  }
}
