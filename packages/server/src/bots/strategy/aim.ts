import type { Ability } from '@holdline/shared/content/abilities';
import { required } from '@holdline/shared/content/pack';
import type { ActionRequest } from '@holdline/shared/protocol/requests';
import { distanceBetween } from '../api/helpers.ts';
import type { Enemy, Fighter, Turn } from '../api/turn.ts';
import { MAX_CONSIDERED, sample } from './sample.ts';
import { canAct, isBusy } from './skills.ts';

/** An enemy this near the keep is reason enough to use a power. */
const NEAR_KEEP_PX = 250;
/** A shot at anything further away is likely to miss. */
const SURE_SHOT_DISTANCE = 260;
/** Bounds the search for a crowd, which compares every centre with every target. */
const MAX_CENTRES = 16;
/** A power is used when its score is at least this. */
export const GOOD_SCORE = 3;

export interface Aim {
  request: ActionRequest;
  /** Roughly, how many ordinary targets it would affect. */
  score: number;
}

function urgency({ pack }: Turn<object>, enemy: Enemy): number {
  const isAboutToLeak = enemy.blocker === 0 && enemy.distanceLeft < NEAR_KEEP_PX;
  return isAboutToLeak || required(pack.enemies, enemy.class).boss ? GOOD_SCORE : 1;
}

function aimAtCrowd<Target extends Fighter>(
  power: Ability,
  targets: readonly Target[],
  score: (target: Target) => number,
): Aim {
  let best: Aim = { score: 0, request: { action: power.tag, x: 0, y: 0 } };
  const scores = targets.map(score);
  for (const centre of targets.slice(0, MAX_CENTRES)) {
    let sum = 0;
    for (const [index, target] of targets.entries())
      if (power.radius === 0 || distanceBetween(centre, target) <= power.radius) sum += scores[index] ?? 0;
    if (sum > best.score) best = { score: sum, request: { action: power.tag, x: centre.x, y: centre.y } };
  }
  return best;
}

/** Chooses the seat's strongest unit that has an enemy near it, and aims at that enemy. */
function aimShot(turn: Turn<object>, power: Ability): Aim {
  const shooters = turn.units.filter((unit) => unit.owner === turn.me.seat && canAct(unit));
  for (const unit of shooters.sort((a, b) => b.attackDamage - a.attackDamage).slice(0, MAX_CONSIDERED.units)) {
    const target = turn.enemies.find((enemy) => distanceBetween(enemy, unit) <= SURE_SHOT_DISTANCE);
    if (target) return { score: GOOD_SCORE, request: { action: power.tag, unit: unit.id, x: target.x, y: target.y } };
  }
  return { score: 0, request: { action: power.tag } };
}

/** The best use of a power right now, worked out from its data alone. */
export function aim(turn: Turn<object>, power: Ability): Aim {
  if (power.aim === 'unit') return aimShot(turn, power);
  if (power.targets === 'foes') return aimAtCrowd(power, turn.enemies, (enemy) => urgency(turn, enemy));
  const affected = turn.units.filter((unit) => power.targets === 'allies' || unit.owner === turn.me.seat);
  const friends = sample(affected, MAX_CONSIDERED.units);
  // Each unit counts for more when there are few. Otherwise a small team would never reach a good score.
  const each = Math.max(GOOD_SCORE / Math.max(friends.length * 0.6, 1), 1);
  const benefits = (unit: (typeof friends)[number]): boolean =>
    power.heal > 0 ? unit.healthMax - unit.health >= power.heal / 2 : isBusy(turn, unit);
  return aimAtCrowd(power, friends, (unit) => (benefits(unit) ? each : 0));
}
