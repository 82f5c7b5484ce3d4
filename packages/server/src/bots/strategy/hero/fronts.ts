import type { Level, Point } from '@holdline/shared/content/level';
import { defenderClass, required, type Pack } from '@holdline/shared/content/pack';
import { nearestPlace } from '@holdline/shared/rules/roads';
import { pointAlong, routeOf, type Route } from '@holdline/shared/rules/route';
import { StateTag } from '@holdline/shared/rules/tags';
import { canTarget, distanceBetween } from '../../api/helpers.ts';
import type { Enemy, Hero, Turn, Unit } from '../../api/turn.ts';
import { isUp } from '../activity.ts';
import { siteOf } from '../defence.ts';
import { MAX_CONSIDERED, sample } from '../sample.ts';
import { terrainOf } from '../terrain.ts';

/** An enemy belongs to the front of one that is no further ahead than this. */
const FRONT_DEPTH_PX = 220;
/** About how long a blocker holds an enemy. */
const HOLD_SECONDS = 8;
/** A boss's front counts this many times for the sturdiest hero. */
const BOSS_WEIGHT = 4;
/** Each teammate's hero at a front adds this share to its defence. */
const HELPER_SHARE = 0.5;
/** A shooter keeps this share of its reach between itself and the front. */
const STAND_OFF = 0.6;
const CLEARANCE_PX = 10;
/** A blocker stands this far up the road from the fight, so that it meets the next enemy first. */
const STEP_IN_PX = 15;
/** How many points of a flight path it considers. */
const FLIGHT_POSTS = 12;

/** Enemies that come down a road together. */
export interface Front {
  /** The nearest to the keep, or a boss. */
  leader: Enemy;
  enemies: Enemy[];
  /** How badly the line needs this hero here: about the time that the enemies take to kill, over the time that there is. */
  need: number;
  /** How far along its route the leader stands, or may be stopped by a unit, in order. */
  stops: number[];
}

/** Where a hero stands, or soon will. */
export function destinationOf(hero: Hero): Point {
  return hero.goal ?? hero;
}

function isBlocker(pack: Pack, hero: Hero): boolean {
  return required(pack.heroes, hero.class).block > 0;
}

function firepowerOf(pack: Pack, unit: Unit): number {
  const unitClass = defenderClass(pack, unit.class);
  return unitClass && !unitClass.healer ? unit.attackDamage / Math.max(unitClass.atkInterval, 0.05) : 0;
}

function isBoss({ pack }: Turn<object>, enemy: Enemy): boolean {
  return required(pack.enemies, enemy.class).boss;
}

function isSturdiest({ pack, heroes }: Turn<object>, hero: Hero): boolean {
  const sturdiness = (each: Hero): number =>
    isUp(each) && isBlocker(pack, each) ? each.healthMax * (50 + each.defense) : 0;
  return sturdiness(hero) > 0 && heroes.reduce((a, b) => (sturdiness(b) > sturdiness(a) ? b : a)) === hero;
}

function groupEnemies(turn: Turn<object>, hero: Hero): Enemy[][] {
  const { pack } = turn;
  // A block uncovers a hidden enemy.
  const canMeet = (enemy: Enemy): boolean =>
    canTarget(pack, hero, enemy) || (isBlocker(pack, hero) && !enemy.tags.includes(StateTag.Flying));
  const enemies = turn.enemies.filter(canMeet).sort((a, b) => a.distanceLeft - b.distanceLeft);
  const groups: Enemy[][] = [];
  for (const enemy of enemies.slice(0, MAX_CONSIDERED.enemies)) {
    const group = groups.find(
      ([leader = enemy]) =>
        enemy.distanceLeft - leader.distanceLeft <= FRONT_DEPTH_PX && distanceBetween(leader, enemy) <= FRONT_DEPTH_PX,
    );
    if (group) group.push(enemy);
    else if (groups.length < MAX_CONSIDERED.fronts || isBoss(turn, enemy)) groups.push([enemy]);
  }
  return groups.slice(0, 2 * MAX_CONSIDERED.fronts);
}

function assess(turn: Turn<object>, hero: Hero, enemies: Enemy[]): Front {
  const { pack, level } = turn;
  const boss = isSturdiest(turn, hero) ? enemies.find((enemy) => isBoss(turn, enemy)) : undefined;
  const leader = boss ?? (enemies[0] as Enemy);
  const route = routeOf(level, leader.route);
  const at = route.length - leader.distanceLeft;
  const terrain = terrainOf(pack, level);
  const isBlockable = !leader.tags.includes(StateTag.Flying);

  const stops = leader.speed === 0 ? [at] : [];
  let [firepower, slots] = [firepowerOf(pack, hero) + 1, 0];
  for (const unit of sample(turn.units, MAX_CONSIDERED.units)) {
    const block = isBlockable ? required(pack.classes, unit.class).block : 0;
    const { entry, length } = terrain.coverageOn(route, siteOf(unit), block > 0 ? pack.rules.blockRadius : unit.reach);
    if (length === 0 || entry + length < at) continue;
    if (canTarget(pack, unit, leader)) firepower += firepowerOf(pack, unit);
    slots += block;
    if (block > 0 && entry >= at) stops.push(entry);
  }
  const [firstStop] = stops.sort((a, b) => a - b);
  const meeting = firstStop === undefined ? leader : pointAlong(route, firstStop);
  let helpers = 0;
  for (const mate of turn.heroes)
    if (mate !== hero && isUp(mate) && distanceBetween(destinationOf(mate), meeting) <= mate.reach + FRONT_DEPTH_PX / 2)
      helpers++;

  const { speed, lives } = required(pack.enemies, leader.class);
  const health = enemies.reduce((sum, enemy) => sum + enemy.health + enemy.shield, 0);
  const seconds = leader.distanceLeft / Math.max(speed, 1) + (HOLD_SECONDS * slots) / enemies.length + 1;
  const stake = Math.max(Math.min(lives, turn.homeHp), 0.1) * (boss ? BOSS_WEIGHT : 1);
  const need = (stake * health) / firepower / seconds / (1 + HELPER_SHARE * helpers);
  return { leader, enemies, need, stops };
}

/** The fronts that this hero could fight at. */
export function frontsFor(turn: Turn<object>, hero: Hero): Front[] {
  return groupEnemies(turn, hero).map((enemies) => assess(turn, hero, enemies));
}

/** A shooter stands beyond the reach of the enemy's shooters, if its own is long enough. */
function standOff(pack: Pack, { reach }: Hero, enemies: readonly Enemy[]): number {
  const clearances = enemies.map((enemy) =>
    required(pack.enemies, enemy.class).ranged ? enemy.reach + CLEARANCE_PX : 0,
  );
  return Math.max(reach * STAND_OFF, ...clearances.filter((clearance) => clearance < reach));
}

/** Heroes can't walk a flight path. This is the road beside the first point of it, from `from` on, that is in reach of one. */
function postUnder(level: Level, route: Route, from: number, reach: number): Point {
  const step = Math.max(reach * STAND_OFF, (route.length - from) / FLIGHT_POSTS, 1);
  for (let distance = from; ; distance += step) {
    const overhead = pointAlong(route, distance);
    const { x, y } = nearestPlace(level, overhead) ?? overhead;
    if (distance >= route.length || distanceBetween({ x, y }, overhead) <= reach * STAND_OFF) return { x, y };
  }
}

/** Where to fight a front, for a hero that can be there in `seconds`: with the units that stop it, or else in its way. */
export function postAt(
  { pack, level }: Turn<object>,
  hero: Hero,
  { leader, enemies, stops }: Front,
  seconds: number,
): Point {
  const route = routeOf(level, leader.route);
  const reached = route.length - leader.distanceLeft + leader.speed * (seconds + 1);
  if (route.waypoints[0]?.air) return postUnder(level, route, reached, hero.reach);
  const stop = stops.find((each) => each >= reached - (leader.speed * HOLD_SECONDS) / 2);
  const isMelee = required(pack.heroes, hero.class).type === 'melee';
  const { x, y } = pointAlong(route, (stop ?? reached) + (isMelee ? -STEP_IN_PX : standOff(pack, hero, enemies)));
  return { x, y };
}
