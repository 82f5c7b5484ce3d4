import { heroSpeed } from '@holdline/shared/rules/heroes';
import { distanceAt } from '@holdline/shared/rules/motion';
import { clamp } from '@holdline/shared/rules/numbers';
import { legIndexAt, pointAlong, type Leg, type Route } from '@holdline/shared/rules/route';
import { HeroTag } from '@holdline/shared/rules/tags';
import type { Walker } from './components.ts';
import { NOBODY, type Writable } from './entity.ts';
import { blockerIdOf, isLockedOrStunned } from './pawns.ts';
import type { Pawn, WalkingPawn } from './queries.ts';
import type { World } from './world.ts';

// A walker's motion, distance and position must agree, so they change only here.

/** Its MoveSpeed, unless it is blocked, locked or stunned, or is a hero that sprints or dashes. */
export function speedOf(world: World, pawn: Pawn): number {
  if (blockerIdOf(pawn) !== NOBODY || isLockedOrStunned(pawn)) return 0;
  const moveSpeed = pawn.attributes.MoveSpeed.value;
  if (!pawn.hero) return moveSpeed;
  const isRunning = (tag: string): boolean => pawn.actions[tag]?.running ?? false;
  return heroSpeed(world.rules.hero, moveSpeed, {
    sprints: isRunning(HeroTag.Sprint),
    dashes: isRunning(HeroTag.Dash),
  });
}

/** Starts a new motion at the walker's position. Clients get an update only when the motion changes. */
export function setSpeed(world: World, pawn: WalkingPawn, speed: number): void {
  const { travelled, motionTick } = pawn.walker;
  world.entities.set(pawn, 'walker', {
    speed,
    distance: travelled,
    motionTick: Math.max(world.data.tick - 1, motionTick),
  });
}

/** Takes this tick's step now, and starts a new motion there. An order thus takes effect at its own tick, and costs no step. */
export function catchUp(world: World, pawn: WalkingPawn): void {
  const { tick } = world.data;
  jumpTo(world, pawn, Math.min(distanceAt(pawn.walker, tick), world.routes.get(pawn.walker.route).length));
  world.entities.set(pawn, 'walker', { distance: pawn.walker.travelled, motionTick: tick });
}

/** Puts it at another distance along its route. It walks on from there, unless it is still blocked. */
export function placeOnRoute(world: World, pawn: WalkingPawn, distance: number): void {
  jumpTo(world, pawn, clamp(distance, 0, world.routes.get(pawn.walker.route).length));
  // `followPaths` then begins a new motion, in this tick or the next.
  setSpeed(world, pawn, 0);
}

/** Moves it to where its motion has it in this tick, or to `limit` if that is nearer. */
export function takeStep(world: World, pawn: WalkingPawn, route: Route, limit: number): void {
  const { tick } = world.data;
  const walker: Writable<Walker> = pawn.walker;
  const goal = distanceAt(walker, tick);
  const isUsual = goal <= limit && walker.travelled === distanceAt(walker, tick - 1);
  if (!isUsual || legIndexAt(route, goal, walker.leg) !== walker.leg) return jumpTo(world, pawn, Math.min(goal, limit));
  // A whole step along the same leg follows from the motion, so it isn't a write that wakes or replicates.
  const { x, y, dx, dy, from } = route.legs[walker.leg] as Leg;
  const along = Math.min(goal, route.length) - from;
  walker.travelled = goal;
  world.space.advance(pawn, x + dx * along, y + dy * along);
}

function jumpTo(world: World, pawn: WalkingPawn, travelled: number): void {
  const route = world.routes.get(pawn.walker.route);
  const { x, y } = pointAlong(route, travelled);
  world.entities.set(pawn, 'walker', { travelled, leg: legIndexAt(route, travelled) });
  world.entities.set(pawn, 'position', { x, y });
}
