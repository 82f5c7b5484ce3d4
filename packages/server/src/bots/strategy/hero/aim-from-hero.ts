// Steps that happen at the hero or around it.
import { required } from '@holdline/shared/content/pack';
import type { Selector, Step, Verb } from '@holdline/shared/content/steps';
import { sum } from '@holdline/shared/rules/numbers';
import { distanceBetween } from '../../api/helpers.ts';
import type { Enemy, Fighter, Hero, Turn } from '../../api/turn.ts';
import { benefits, carries, foesFor, friendsFor } from '../targets.ts';
import { GOOD_SCORE, urgency } from '../urgency.ts';
import { attackersOf } from './recover.ts';

/** A hero can't choose its crowd as a pointer can, so each figure near it counts for more. */
const NEARBY_WEIGHT = 1.5;

/** A status for a chosen few is for enemies that would outlast this many of the hero's blows. */
const TOUGH_BLOWS = 8;

function total(turn: Turn<object>, enemies: readonly Enemy[]): number {
  return enemies.reduce((sum, enemy) => sum + urgency(turn, enemy), 0);
}

function scoreOnSelf(turn: Turn<object>, hero: Hero, verb: Verb): number {
  const { pack } = turn;
  if (verb.kind === 'summon') {
    const reach = Math.max(required(pack.classes, verb.figure).range + pack.rules.unitRadius, hero.reach);
    return (
      NEARBY_WEIGHT *
      total(
        turn,
        turn.enemies.filter((enemy) => distanceBetween(enemy, hero) <= reach),
      )
    );
  }
  if (verb.kind === 'damage' || (verb.kind === 'effect' && carries(hero, verb.status))) return 0;
  if (verb.kind === 'effect') {
    const { shield, reflect, multipliers } = required(pack.statuses, verb.status);
    const isGuard = shield > 0 || reflect > 0 || (multipliers.damageTaken ?? 1) < 1 || (multipliers.def ?? 1) > 1;
    if (isGuard) return attackersOf(turn, hero).length > 0 ? GOOD_SCORE : 0;
  }
  return benefits(turn, hero, [verb], hero.attackDamage) ? GOOD_SCORE : 0;
}

function scoreAround(
  turn: Turn<object>,
  hero: Hero,
  to: Selector,
  verbs: Verb[],
  weigh: (enemy: Enemy) => number,
): number {
  const { radius = Infinity, count = Infinity } = to;
  const isNear = (other: Fighter): boolean => distanceBetween(other, hero) <= radius;
  const isCurse = count < GOOD_SCORE && verbs.every(({ kind }) => kind === 'effect');
  const lasting = ({ health }: Enemy): number =>
    isCurse ? Math.min(health / (TOUGH_BLOWS * hero.attackDamage + 1), 1) : 1;
  const scores =
    to.who === 'foes'
      ? foesFor(turn, to, verbs)
          .filter(isNear)
          .map((enemy) => weigh(enemy) * lasting(enemy))
      : friendsFor(turn, to)
          .filter((friend) => isNear(friend) && (to.except !== 'self' || friend !== hero))
          .map((friend) => Number(benefits(turn, friend, verbs, hero.attackDamage)));
  const taken = scores.sort((a, b) => b - a).slice(0, count);
  return sum(taken) * Math.max(GOOD_SCORE / count, NEARBY_WEIGHT);
}

export function isAtHero({ to }: Step): boolean {
  return to === 'self' || (typeof to === 'object' && to.around === 'self');
}

/** What such a step is worth now. A hero that is only passing by saves it for the fight that it is going to. */
export function scoreAtHero(
  turn: Turn<object>,
  hero: Hero,
  { to, verbs }: Step,
  weigh: (enemy: Enemy) => number,
): number {
  if (hero.goal) return 0;
  if (typeof to === 'object') return scoreAround(turn, hero, to, verbs, weigh);
  return verbs.reduce((most, verb) => Math.max(most, scoreOnSelf(turn, hero, verb)), 0);
}
