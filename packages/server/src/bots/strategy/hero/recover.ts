import type { Point } from '@holdline/shared/content/level';
import { required } from '@holdline/shared/content/pack';
import { physicalDamage } from '@holdline/shared/rules/damage';
import { lowest } from '@holdline/shared/rules/geometry';
import { clamp } from '@holdline/shared/rules/numbers';
import { nearestPlace } from '@holdline/shared/rules/roads';
import { pointAlong, routeOf } from '@holdline/shared/rules/route';
import { distanceBetween } from '../../api/helpers.ts';
import type { Enemy, Hero, Turn } from '../../api/turn.ts';
import { isAboutToLeak } from '../urgency.ts';
import { CARRY_ON, type Decision } from './errand.ts';
import { destinationOf } from './fronts.ts';

/** Shares of its HP. It leaves a fight under the first, helps in need over the second, and rests up to the third. */
const LOW_HEALTH = 0.15;
const FAIR_HEALTH = 0.4;
const RESTED_HEALTH = 0.7;
/** It also leaves when the blows that it is taking would fell it within this time. */
const WARNING_SECONDS = 1;
/** A refuge is this much further from every enemy than either can reach. */
const SAFE_MARGIN_PX = 50;
/** Where it looks for one, along the road from the nearest enemy. Toward the keep comes first. */
const REFUGES_PX = [180, 260, 340, 460, 600, -260, -460];

function isShooter({ pack }: Turn<object>, enemy: Enemy): boolean {
  return required(pack.enemies, enemy.class).ranged;
}

export function attackersOf(turn: Turn<object>, hero: Hero): Enemy[] {
  return turn.enemies.filter(
    (enemy) =>
      enemy.blocker === hero.id ||
      (enemy.blocker === 0 && isShooter(turn, enemy) && distanceBetween(enemy, hero) <= enemy.reach),
  );
}

export function isFitToFight({ health, healthMax }: Hero): boolean {
  return health >= healthMax * FAIR_HEALTH;
}

function isInDanger(turn: Turn<object>, hero: Hero): boolean {
  let lossRate = 0;
  for (const enemy of attackersOf(turn, hero)) {
    const { atkInterval, damageType } = required(turn.pack.enemies, enemy.class);
    const blow = damageType === 'physical' ? physicalDamage(enemy.attackDamage, hero.defense) : enemy.attackDamage;
    lossRate += blow / clamp(atkInterval, 0.05, WARNING_SECONDS);
  }
  // One that would fall so soon even when rested gains nothing by leaving at once.
  const least = Math.min(
    Math.max(hero.healthMax * LOW_HEALTH, lossRate * WARNING_SECONDS),
    hero.healthMax * RESTED_HEALTH,
  );
  return hero.health + hero.shield < least;
}

/** A hero rests only with nobody in its own reach. */
function isClear(turn: Turn<object>, hero: Hero, place: Point, margin: number): boolean {
  return turn.enemies.every(
    (enemy) => distanceBetween(enemy, place) > Math.max(hero.reach, isShooter(turn, enemy) ? enemy.reach : 0) + margin,
  );
}

function findRefuge(turn: Turn<object>, hero: Hero): Point | undefined {
  const nearest = lowest(turn.enemies, (enemy) => distanceBetween(enemy, hero));
  if (!nearest) return undefined;
  const route = routeOf(turn.level, nearest.route);
  const places = REFUGES_PX.map((offset) => pointAlong(route, route.length - nearest.distanceLeft + offset)).map(
    (place) => (route.waypoints[0]?.air ? (nearestPlace(turn.level, place) ?? place) : place),
  );
  return places.find((place) => isClear(turn, hero, place, SAFE_MARGIN_PX));
}

/** Whether the enemies that it holds would end the match if it let them go. */
function isLastHope(turn: Turn<object>, hero: Hero): boolean {
  const loose = turn.enemies.filter(
    (enemy) => enemy.blocker === hero.id && isAboutToLeak(turn, { ...enemy, blocker: 0 }),
  );
  return loose.reduce((sum, enemy) => sum + required(turn.pack.enemies, enemy.class).lives, 0) >= turn.homeHp;
}

/** Leaves a fight that would fell the hero. */
export function escape(turn: Turn<object>, hero: Hero): Decision {
  if (!isInDanger(turn, hero)) return null;
  const isAttacked = attackersOf(turn, hero).length > 0;
  // With no healing to be had, to stay out of the fight is no better than to fall.
  if (required(turn.pack.heroes, hero.class).restHeal === 0) return null;
  if (isClear(turn, hero, destinationOf(hero), 0) || isLastHope(turn, hero)) return CARRY_ON;
  const to = findRefuge(turn, hero);
  return to ? { to, pace: isAttacked ? 'flee' : 'walk' } : CARRY_ON;
}

/** Keeps a hurt hero that is out of the fight there, until it has healed. */
export function rest(turn: Turn<object>, hero: Hero): Decision {
  if (hero.health >= hero.healthMax * RESTED_HEALTH || required(turn.pack.heroes, hero.class).restHeal === 0)
    return null;
  if (isFitToFight(hero) && turn.enemies.some((enemy) => isAboutToLeak(turn, enemy))) return null;
  return isClear(turn, hero, destinationOf(hero), 0) ? CARRY_ON : null;
}
