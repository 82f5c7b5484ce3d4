import { abilityByTag, type Ability } from '../content/abilities.ts';
import type { Level, Point } from '../content/level.ts';
import { lookup, type Pack } from '../content/pack.ts';
import type { HeroRules, Rules } from '../content/rules.ts';
import { findWay } from './find-way.ts';
import { pointAlong, listRoutes, type Route } from './route.ts';
import { roadStarts } from './starts.ts';
import { HeroTag } from './tags.ts';
import { toIntervalTicks, toSeconds } from './time.ts';

/** A way that is shorter than this leads to where the hero already is. */
export const SHORTEST_WAY_PX = 0.5;

/** The hero of a seat that doesn't choose. Empty in a pack without heroes. */
export function firstHeroOf({ heroes }: Pack): string {
  return Object.keys(heroes)[0] ?? '';
}

/** A hero's own powers, and then those that no hero lists. Without a hero, it is all of the pack's. */
export function powersOf({ heroes, powers }: Pack, heroId: string): Ability[] {
  const hero = lookup(heroes, heroId);
  if (!hero) return Object.values(powers);
  const listed = new Set(Object.values(heroes).flatMap((each) => each.powers));
  const common = Object.values(powers).filter(({ id }) => !listed.has(id));
  return [...hero.powers.flatMap((id) => lookup(powers, id) ?? []), ...common];
}

/** Whether this tag is an order for a hero in this pack. */
export function isHeroOrder(pack: Pack, tag: string): boolean {
  return Object.values<string>(HeroTag).includes(tag) && firstHeroOf(pack) !== '' && !abilityByTag(pack.powers, tag);
}

/** Where heroes start, and return to: the end of the first route. */
export function heroStart(level: Level): Point {
  const [route] = listRoutes(level, roadStarts(level), 1);
  const { x, y } = route ? pointAlong(route, route.length) : level.bounds;
  return { x, y };
}

/** `kills` are the whole party's. */
export function heroLevel({ levelKills }: HeroRules, kills: number): number {
  return 1 + levelKills.filter((needed) => kills >= needed).length;
}

export function dashTicks({ dashTime }: HeroRules): number {
  return toIntervalTicks(dashTime);
}

export function heroSpeed(rules: HeroRules, moveSpeed: number, pace: { sprints: boolean; dashes: boolean }): number {
  if (pace.dashes) return rules.dashDistance / toSeconds(dashTicks(rules));
  return pace.sprints ? moveSpeed * rules.sprintFactor : moveSpeed;
}

/** How long a sprint that starts now can last. `restedTick` is when the hero will have all its breath back. */
export function sprintTicksLeft({ sprintTime, sprintRest }: HeroRules, restedTick: number, tick: number): number {
  const spent = restedTick > tick ? (toSeconds(restedTick - tick) / sprintRest) * sprintTime : 0;
  return toIntervalTicks(sprintTime - spent);
}

/**
 * The way of a dash that begins a walk of its own: toward `aim`, or else toward the side that the hero faces. Where the
 * road has little room on that side, it goes down, up or back instead.
 */
export function dashWay(level: Level, rules: Rules, hero: Point & { facingRight: boolean }, aim: Point | null): Route {
  const { dashDistance } = rules.hero;
  const toward = (point: Point): Route => findWay(level, rules.blockRadius, hero, point, dashDistance);
  if (aim) return toward(aim);
  const by = (right: number, down: number): Route =>
    toward({ x: hero.x + right * dashDistance, y: hero.y + down * dashDistance });
  const side = hero.facingRight ? 1 : -1;
  const ways = [by(side, 0), by(0, 1), by(0, -1), by(-side, 0)];
  return ways.find(({ length }) => length >= dashDistance / 2) ?? (ways[0] as Route);
}
