import type { Ability } from '@holdline/shared/content/abilities';
import type { Point } from '@holdline/shared/content/level';
import { required } from '@holdline/shared/content/pack';
import type { Selector, Step } from '@holdline/shared/content/steps';
import type { ActionRequest } from '@holdline/shared/protocol/requests';
import { StateTag } from '@holdline/shared/rules/tags';
import { canTarget, distanceBetween } from '../api/helpers.ts';
import type { Enemy, Fighter, Turn, Unit } from '../api/turn.ts';
import { canAct, isUp } from './activity.ts';
import { isAtHero, scoreAtHero } from './hero/aim-from-hero.ts';
import { MAX_CONSIDERED } from './sample.ts';
import { isPrimedFor, isWastedOn } from './set-ups.ts';
import { benefits, foesFor, friendsFor, isPayout, stepsToWeigh } from './targets.ts';
import { GOOD_SCORE, urgency } from './urgency.ts';

/** A shot at anything further away is likely to miss. */
const SURE_SHOT_DISTANCE = 260;
/** Bounds the search for a crowd, which compares every centre with every target. */
const MAX_CENTRES = 16;
/** Each takes a search of its own. */
const MAX_STEPS_AIMED = 2;
const PRIMED_WEIGHT = 2;
const NEAR_PX = 130;
const ELSEWHERE_WEIGHT = 0.1;

type Weigh = (enemy: Enemy) => number;

export interface Aim {
  request: ActionRequest;
  /** Roughly, how many ordinary targets it would affect. */
  score: number;
}

function aimAt(power: Ability, { x, y }: { x: number; y: number }, score: number): Aim {
  return { score, request: { action: power.tag, x, y } };
}

function nowhere(power: Ability, score = 0): Aim {
  return aimAt(power, { x: 0, y: 0 }, score);
}

/** With heroes, an enemy counts for more if it is set up for the power, or is by the place that a teammate has chosen. */
function weigher(turn: Turn<object>, power: Ability, near?: Point): Weigh {
  if (!turn.hero) return (enemy) => urgency(turn, enemy);
  return (enemy) => {
    if (isWastedOn(power, enemy)) return 0;
    const isElsewhere = near !== undefined && power.aim !== 'none' && distanceBetween(enemy, near) > NEAR_PX;
    return (
      urgency(turn, enemy) * (isPrimedFor(power, enemy) ? PRIMED_WEIGHT : 1) * (isElsewhere ? ELSEWHERE_WEIGHT : 1)
    );
  };
}

function aimAtCrowd<Target extends Fighter>(
  power: Ability,
  { radius = Infinity, count = Infinity }: Selector,
  targets: readonly Target[],
  score: (target: Target) => number,
): Aim {
  let best = nowhere(power);
  const scores = targets.map(score);
  // A step that can take only a target or two is at its best with that many.
  const scale = Math.max(GOOD_SCORE / count, 1);
  for (const centre of targets.slice(0, MAX_CENTRES)) {
    let [sum, taken] = [0, 0];
    for (const [index, target] of targets.entries()) {
      const each = scores[index] ?? 0;
      if (each > 0 && distanceBetween(centre, target) <= radius && taken++ < count) sum += each * scale;
    }
    if (sum > best.score) best = aimAt(power, centre, sum);
  }
  return best;
}

/** Chooses the strongest of these that is the seat's and has an enemy near it, and aims at that enemy. */
function aimShot(turn: Turn<object>, power: Ability, candidates: readonly Unit[]): Aim {
  const shooters = candidates.filter((unit) => unit.owner === turn.me.seat && canAct(unit));
  for (const unit of shooters.sort((a, b) => b.attackDamage - a.attackDamage).slice(0, MAX_CONSIDERED.units)) {
    const target = turn.enemies.find(
      (enemy) => distanceBetween(enemy, unit) <= SURE_SHOT_DISTANCE && canTarget(turn.pack, unit, enemy),
    );
    if (target) return { score: GOOD_SCORE, request: { action: power.tag, unit: unit.id, x: target.x, y: target.y } };
  }
  return power.aim === 'unit' ? { score: 0, request: { action: power.tag } } : nowhere(power);
}

/** A step at the pointer goes to the enemy nearest the keep, of those that its summon could meet. */
function aimAtLeader({ pack, enemies }: Turn<object>, power: Ability, { verbs }: Step): Aim {
  const isGrounded = verbs.some((verb) => verb.kind === 'summon' && !required(pack.classes, verb.figure).hitsAir);
  let leader: Enemy | null = null;
  for (const enemy of enemies) {
    if (isGrounded && enemy.tags.includes(StateTag.Flying)) continue;
    if (!leader || enemy.distanceLeft < leader.distanceLeft) leader = enemy;
  }
  return leader ? aimAt(power, leader, GOOD_SCORE) : nowhere(power);
}

function aimStep(turn: Turn<object>, power: Ability, step: Step, weigh: Weigh): Aim {
  const { to, verbs } = step;
  if (isPayout(step)) return nowhere(power, GOOD_SCORE);
  if (power.usesHero && turn.hero) {
    if (isAtHero(step)) return nowhere(power, scoreAtHero(turn, turn.hero, step, weigh));
    if (to === 'pointer' && verbs.some(({ kind }) => kind === 'shoot')) return aimShot(turn, power, [turn.hero]);
  }
  if (to === 'pointer') return aimAtLeader(turn, power, step);
  if (typeof to === 'string') return nowhere(power);
  if (to.who === 'foes') return aimAtCrowd(power, to, foesFor(turn, to, verbs), weigh);
  const friends = friendsFor(turn, to);
  // Each unit counts for more when there are few. Otherwise a small team would never reach a good score.
  const each = Math.max(GOOD_SCORE / Math.max(friends.length * 0.6, 1), 1);
  return aimAtCrowd(power, to, friends, (unit) => (benefits(turn, unit, verbs, 0) ? each : 0));
}

/** Whether all that the power does is to a kind of enemy that isn't on the field, or needs a hero that has no good target. */
export function lacksPrey(turn: Turn<object>, power: Ability): boolean {
  if (power.usesHero && aim(turn, power).score < GOOD_SCORE) return true;
  return stepsToWeigh(power).every(
    ({ to, verbs }) => typeof to === 'object' && to.who === 'foes' && foesFor(turn, to, verbs).length === 0,
  );
}

/** The best use of a power right now, worked out from its steps alone. It prefers targets by `near`. */
export function aim(turn: Turn<object>, power: Ability, near?: Point): Aim {
  if (power.aim === 'unit') return aimShot(turn, power, [...turn.units, ...turn.heroes.filter(isUp)]);
  const weigh = weigher(turn, power, near);
  const steps = stepsToWeigh(power).filter((step) => step.to !== 'self' || power.usesHero || isPayout(step));
  // The pointer is for the steps that use it. The others happen wherever it is.
  const aimed = steps.filter(
    ({ to }) =>
      to === 'pointer' || (typeof to === 'object' && to.around === 'pointer' && (to.radius ?? to.count) !== undefined),
  );
  return (aimed.length > 0 ? aimed : steps)
    .slice(0, MAX_STEPS_AIMED)
    .map((step) => aimStep(turn, power, step, weigh))
    .reduce((best, next) => (next.score > best.score ? next : best), near ? aimAt(power, near, 0) : nowhere(power));
}
