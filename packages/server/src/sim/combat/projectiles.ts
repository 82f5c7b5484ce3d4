import type { Point } from '@holdline/shared/content/level';
import { required, type Flight } from '@holdline/shared/content/pack';
import { entryDistance, pointOnRay, rayToward, type Ray } from '@holdline/shared/rules/geometry';
import { ContextTag } from '@holdline/shared/rules/tags';
import { bodilessCast } from '../actions/abilities/cast.ts';
import { asInstigator, NOBODY } from '../entity.ts';
import { maxProjectiles } from '../limits.ts';
import { blueprintOf, findPawn, otherSide, pawnsOn, type Side } from '../pawns.ts';
import type { Pawn } from '../queries.ts';
import { Work } from '../work-budget.ts';
import type { Body, Lob, Shot, World } from '../world.ts';
import { canReach, landBlow } from './blows.ts';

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

/** What one tick in the air costs. A save holds its verbs. */
export function flightWork(shot: Shot): number {
  return Work.flight + Work.carried * (shot.verbs.length - 1);
}

/**
 * Updates each shot of a list, and drops those for which `fly` returns false. Those launched meanwhile wait for the next
 * tick, or two actions that shoot back at each other would never let this one end.
 */
export function updateShots<Kind extends Shot>(shots: Kind[], fly: (shot: Kind) => boolean): void {
  const count = shots.length;
  let kept = 0;
  for (let index = 0; index < shots.length; index++) {
    const shot = shots[index] as Kind;
    if (index >= count || fly(shot)) shots[kept++] = shot;
  }
  shots.length = kept;
}

/** Fires at a pawn or a point. At the limit it arrives at once, so no damage is lost. */
export function launch(
  world: World,
  payload: Omit<Shot, 'id' | 'launchTick'>,
  { x, y }: Point,
  at: Pawn | Point,
): void {
  const { data } = world;
  const { projectile, hits, atk, verbs, isAttack, hitsAir } = payload;
  const id = data.nextShotId++;
  const source = asInstigator(payload.source);
  // Listed and not spread, which would cost a tenth of a battle's time.
  const shot: Shot & Point = {
    id,
    projectile,
    source,
    hits,
    atk,
    verbs,
    isAttack,
    hitsAir,
    launchTick: data.tick,
    x,
    y,
  };
  if (payload.isPower) shot.isPower = true;
  const { flight } = required(world.pack.projectiles, projectile);
  const goal = 'id' in at ? at.position : at;
  const hasRoom = data.lobs.length + data.bodies.length < maxProjectiles(data.settings);
  if (flight.kind === 'lobbed') {
    const target = 'id' in at ? at.id : NOBODY;
    const landing = { x: goal.x, y: goal.y };
    const lob: Lob = Object.assign(shot, { target, landing });
    if (!hasRoom) return explode(world, lob, findPawn(world, target), landing, true);
    data.lobs.push(lob);
    return world.events.emit('launch', { shot: lob });
  }
  const body: Body = Object.assign(shot, rayToward(shot, goal), { victims: [] });
  if (!hasRoom) return void moveBody(world, body, flight, 0, flight.range);
  data.bodies.push(body);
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
    if (pawn.removal !== null || body.victims.includes(pawn.id) || !canReach(body, pawn)) continue;
    body.victims.push(pawn.id);
    world.events.emit('impact', { projectile: body.projectile, source: body.source, ...pointOnRay(body, distance) });
    explode(world, body, pawn, pawn.position, body.victims.length === 1);
    if (body.victims.length > flight.pierce) return false;
  }
  return to < flight.range;
}

/** Hits the victim, then the others within the splash radius of `at`. `isFirst` is false for a piercing shot's later hits. */
export function explode(world: World, shot: Shot, victim: Pawn | undefined, at: Point, isFirst: boolean): void {
  const { splash } = required(world.pack.projectiles, shot.projectile);
  const cast = bodilessCast(world, shot.source, otherSide(shot.hits), shot.atk);
  if (shot.isPower) cast.context = [ContextTag.Power];
  // Found first, since the victim's hit may push it away or summon others.
  const splashed =
    splash > 0 ? world.space.within(pawnsOn(shot.hits), at, splash).filter((pawn) => pawn !== victim) : [];
  let isHit = shot.isAttack && isFirst;
  world.chain.enter();
  for (const pawn of victim ? [victim, ...splashed] : splashed) {
    if (pawn.removal !== null || !canReach(shot, pawn)) continue;
    landBlow(cast, shot.verbs, pawn, isHit);
    isHit = false;
  }
  world.chain.leave();
}
