import type { Point } from '@holdline/shared/content/level';
import { required } from '@holdline/shared/content/pack';
import { nearestPlace } from '@holdline/shared/rules/roads';
import { toSeconds } from '@holdline/shared/rules/time';
import { canTarget, distanceBetween } from '../../api/helpers.ts';
import type { Hero, Signal, Turn } from '../../api/turn.ts';
import { canAct, isUp } from '../activity.ts';
import { CARRY_ON, type Decision } from './errand.ts';
import { destinationOf } from './fronts.ts';

/** How far outside a signal's circle it aims to stand. */
const MARGIN_PX = 45;
const DIAGONAL = Math.sqrt(0.5);
const BEARINGS = [1, -1].flatMap((sign) => [
  { x: sign, y: 0 },
  { x: 0, y: sign },
  { x: sign * DIAGONAL, y: DIAGONAL },
  { x: sign * DIAGONAL, y: -DIAGONAL },
]);

export function signalOver({ signals }: Turn<object>, place: Point): Signal | undefined {
  return signals.find((signal) => distanceBetween(signal, place) <= signal.radius);
}

/** Whether the heroes that stand in reach of its enemy strike often enough to stop it. */
function willBeStopped({ pack, heroes, tick }: Turn<object>, { enemy, blowsLeft, landsTick }: Signal): boolean {
  let blows = 0;
  for (const hero of heroes) {
    const isInReach = enemy.blocker === hero.id || distanceBetween(hero, enemy) <= hero.reach;
    if (isUp(hero) && canAct(hero) && !hero.goal && isInReach && canTarget(pack, hero, enemy))
      blows += toSeconds(landsTick - tick) / Math.max(required(pack.heroes, hero.class).atkInterval, 0.05);
  }
  return Math.round(blows) >= (blowsLeft ?? Infinity);
}

/** Leaves the place of a signalled attack, or stays to interrupt it. */
export function dodge(turn: Turn<object>, hero: Hero): Decision {
  const signal = signalOver(turn, destinationOf(hero));
  if (!signal) return null;
  if (willBeStopped(turn, signal)) return CARRY_ON;
  const distance = signal.radius + MARGIN_PX;
  const exits = BEARINGS.flatMap(
    ({ x, y }) => nearestPlace(turn.level, { x: signal.x + x * distance, y: signal.y + y * distance }) ?? [],
  ).filter((place) => !signalOver(turn, place) && distanceBetween(place, signal) >= distance - MARGIN_PX / 2);
  const [to] = exits.sort((a, b) => distanceBetween(a, hero) - distanceBetween(b, hero));
  return to ? { to, pace: 'flee' } : null;
}
