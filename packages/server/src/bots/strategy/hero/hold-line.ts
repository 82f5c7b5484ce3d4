import type { Point } from '@holdline/shared/content/level';
import { required } from '@holdline/shared/content/pack';
import { HeroTag } from '@holdline/shared/rules/tags';
import { toTicks } from '@holdline/shared/rules/time';
import { distanceBetween, travelSeconds } from '../../api/helpers.ts';
import type { Hero, Turn } from '../../api/turn.ts';
import { turnNumber } from '../sample.ts';
import { CARRY_ON, type Decision } from './errand.ts';
import { destinationOf, frontsFor, postAt, type Front } from './fronts.ts';

/** A hero that walks doesn't fight, so it keeps to an order for at least this long. */
const COMMITMENT_TICKS = toTicks(3);
/** It leaves a front only for one that is worth this many times as much. */
const LOYALTY = 2;
/** A front that is this far off is worth half as much. */
const FAR_SECONDS = 5;
/** A need that is worth a sprint. */
const PRESSING_NEED = 0.3;
/** A post this near is as good as the one that the hero has. */
const NEAR_ENOUGH_PX = 45;

/** Whether the hero, where it is or is going, will be fighting this front. */
function isServing(turn: Turn<object>, hero: Hero, front: Front): boolean {
  const place = destinationOf(hero);
  const isShooter = required(turn.pack.heroes, hero.class).type === 'ranged';
  const isEngaged = front.enemies.some(
    (enemy) =>
      enemy.blocker === hero.id || ((enemy.speed === 0 || isShooter) && distanceBetween(enemy, place) <= hero.reach),
  );
  if (isEngaged) return true;
  const post = postAt(turn, hero, front, distanceBetween(hero, place) / Math.max(hero.moveSpeed, 1));
  return distanceBetween(post, place) <= (front.leader.speed > 0 ? 2 : 1) * NEAR_ENOUGH_PX;
}

/** Goes to the front that most needs the hero, allowing for the walk. Only posts that are `isAllowed` count. */
export function holdLine(turn: Turn<object>, hero: Hero, isAllowed: (post: Point) => boolean = () => true): Decision {
  const orderedTick = hero.actions.get(HeroTag.Move)?.startTick ?? -1;
  if (orderedTick >= 0 && turn.tick - orderedTick < COMMITMENT_TICKS) return CARRY_ON;
  // Seats take turns, which halves the cost.
  if ((turnNumber(turn) + hero.owner) % 2 !== 0) return CARRY_ON;

  const fronts = frontsFor(turn, hero);
  const served = fronts.filter((front) => isServing(turn, hero, front));
  let best: Decision = CARRY_ON;
  let bestWorth = LOYALTY * served.reduce((most, { need }) => Math.max(most, need), 0);
  for (const front of fronts.filter((each) => !served.includes(each)).sort((a, b) => b.need - a.need)) {
    const worthAfter = (seconds: number): number => front.need / (1 + seconds / FAR_SECONDS);
    const nearest = postAt(turn, hero, front, 0);
    // No road is shorter than a straight line, so most fronts need no search for a way.
    if (worthAfter(distanceBetween(hero, nearest) / Math.max(hero.moveSpeed, 1)) <= bestWorth) continue;
    // The front moves on while the hero walks, which may make the walk longer.
    const guess = postAt(turn, hero, front, travelSeconds(turn, hero, nearest));
    const seconds = travelSeconds(turn, hero, guess);
    const to = postAt(turn, hero, front, seconds);
    if (worthAfter(seconds) <= bestWorth || !isAllowed(to)) continue;
    bestWorth = worthAfter(seconds);
    best = { to, pace: front.need >= PRESSING_NEED ? 'hurry' : 'walk' };
  }
  return best;
}
