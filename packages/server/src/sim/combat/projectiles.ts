import type { Point } from '@holdline/shared/content/level';
import { required, type Flight } from '@holdline/shared/content/pack';
import { textWork } from '../actions/upkeep.ts';
import { asInstigator, NOBODY } from '../entity.ts';
import { entryDistance, pointOnRay, rayToward, type Ray } from '../geometry.ts';
import { maxProjectiles } from '../limits.ts';
import { blueprintOf, findPawn, opposingSide, pawnsOn, type Side } from '../pawns.ts';
import type { Pawn } from '../queries.ts';
import { Work } from '../work-budget.ts';
import type { Body, Lob, Shot, World } from '../world.ts';
import { strike } from './health.ts';

export function muzzleOf(world: World, shooter: Pawn): Point {
  const { muzzleX, muzzleY } = blueprintOf(world, shooter);
  const { position, character } = shooter;
  return { x: position.x + (character.facingRight ? muzzleX : -muzzleX), y: position.y + muzzleY };
}

interface Contact {
  pawn: Pawn;
  distance: number;
}

/** Whoever a circle touches as it moves along the ray from `from` to `to`, first met first. */
export function sweep(world: World, side: Side, ray: Ray, from: number, to: number, radius: number): Contact[] {
  const touching = radius + world.rules.unitRadius;
  const near = world.space.within(pawnsOn(side), pointOnRay(ray, (from + to) / 2), (to - from) / 2 + touching);
  world.budget.spend(Work.event * near.length);
  return near
    .map((pawn) => ({ pawn, distance: entryDistance(ray, from, to, pawn.position, touching) }))
    .filter((contact) => contact.distance < Infinity)
    .sort((a, b) => a.distance - b.distance || a.pawn.id - b.pawn.id);
}

/** What one tick in the air costs. */
export function flightWork(shot: Shot): number {
  return Work.flight + textWork(shot.onHit);
}

/** Updates each shot of a list, those launched meanwhile too, and drops those for which `fly` returns false. */
export function updateShots<Kind extends Shot>(shots: Kind[], fly: (shot: Kind) => boolean): void {
  let kept = 0;
  for (const shot of shots) if (fly(shot)) shots[kept++] = shot;
  shots.length = kept;
}

/** Fires from the shooter's muzzle at a pawn or a point. At the limit it arrives at once, so no damage is lost. */
export function launch(world: World, shooter: Pawn, projectile: string, atk: number, at: Pawn | Point): void {
  const id = world.data.nextShotId++;
  const source = asInstigator(shooter);
  const hits = opposingSide(shooter);
  const { onHit } = blueprintOf(world, shooter);
  const launchTick = world.data.tick;
  const { x, y } = muzzleOf(world, shooter);
  const { flight } = required(world.pack.projectiles, projectile);
  const goal = 'id' in at ? at.position : at;
  const hasRoom = world.data.lobs.length + world.data.bodies.length < maxProjectiles(world.data.settings);
  if (flight.kind === 'lobbed') {
    const target = 'id' in at ? at.id : NOBODY;
    const landing = { x: goal.x, y: goal.y };
    const lob: Lob = { id, projectile, source, hits, atk, onHit, launchTick, x, y, target, landing };
    if (!hasRoom) return explode(world, lob, findPawn(world, target), landing);
    world.data.lobs.push(lob);
    return world.events.emit('launch', { shot: lob });
  }
  const body: Body = {
    id,
    projectile,
    source,
    hits,
    atk,
    onHit,
    launchTick,
    ...rayToward({ x, y }, goal),
    victims: [],
  };
  if (!hasRoom) return void moveBody(world, body, flight, 0, flight.range);
  world.data.bodies.push(body);
  world.events.emit('launch', { shot: body });
}

/** Hits whoever it meets between these two distances. Returns whether it flies on. */
export function moveBody(
  world: World,
  body: Body,
  flight: Extract<Flight, { kind: 'straight' }>,
  from: number,
  to: number,
): boolean {
  for (const { pawn, distance } of sweep(world, body.hits, body, from, to, flight.radius)) {
    world.budget.spend(Work.item * (body.victims.length >> 3));
    if (pawn.removal !== null || body.victims.includes(pawn.id)) continue;
    body.victims.push(pawn.id);
    world.events.emit('impact', { projectile: body.projectile, source: body.source, ...pointOnRay(body, distance) });
    explode(world, body, pawn, pawn.position);
    if (body.victims.length > flight.pierce) return false;
  }
  return to < flight.range;
}

/** Hits the victim, then the others within the splash radius of `at`. */
export function explode(world: World, shot: Shot, victim: Pawn | undefined, at: Point): void {
  const { splash } = required(world.pack.projectiles, shot.projectile);
  world.chain.enter();
  if (victim) strike(world, victim, shot.atk, shot.source, shot.onHit);
  if (splash > 0) {
    for (const pawn of world.space.within(pawnsOn(shot.hits), at, splash))
      if (pawn !== victim) strike(world, pawn, shot.atk, shot.source, shot.onHit);
  }
  world.chain.leave();
}
