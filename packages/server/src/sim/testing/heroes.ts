import { route } from '../../content/testing/small-pack.ts';
import { applyCommand } from '../commands/apply.ts';
import { createWorld } from '../create-world.ts';
import { step } from '../step.ts';
import { enemy, mapOf, UNITS } from './arena.ts';
import { foes, on, playerOf, pure, STATUE } from './language.ts';

// The arena, with heroes that walk 100 px a second, which is 5 px a tick, and stay down for 10 s.

const body = { speed: 100, revive_time: 10, hp: 1000, def: 0, skill: undefined };
/** Neither blocks nor attacks. */
export const SCOUT = { ...STATUE, ...body };
export const HEROES = {
  scout: SCOUT,
  /** Blocks two, and hits for 100 every 2 s. */
  knight: { ...UNITS.guard, ...body },
  /** Shoots 300 px for 100, every 1.5 s. */
  archer: { ...UNITS.bow, ...body },
};
/** A sprint goes 10 px a tick, and a dash 20. The block radius is 40, and a rescue is as the specification has it. */
const HERO_RULES = {
  sprint_factor: 2,
  sprint_time: 2,
  sprint_rest: 8,
  dash_distance: 200,
  dash_time: 0.5,
  dash_cooldown: 5,
  hero_level_kills: [2, 4],
  hero_stats_by_level: [1, 1.5, 2],
};

/** Like `playerOf`. `hero_data`, `rules` and `status_data` add to those here. */
export function heroPlayerOf(files: Record<string, any> = {}) {
  return playerOf({
    ...files,
    actions: { smite: on('spawn', [pure(1e6, foes({ radius: 1 })), { vanish: true }]), ...files.actions },
    hero_data: { ...HEROES, ...files.hero_data },
    rules: { ...HERO_RULES, ...files.rules },
    status_data: { stun: { duration: 1 }, mud: { duration: 1, speed: 0.5 }, ...files.status_data },
  });
}

/** The objects of a map. Each road is a list of `[x, y]`. */
export const roads = (...lines) => mapOf(lines.map((line, index) => route(index + 1, line)));

export const hero = (name, type, x, more = {}) => ({ do: 'hero', name, class: type, x, y: 200, ...more });
export const order = (at, action, more = {}) => ({ do: 'startAction', at, action, name: 'h', ...more });
export const move = (at, x, y = 200, name = 'h') => order(at, 'Action.Move', { x, y, name });
export const dash = (at, x?, y = x === undefined ? undefined : 200) => order(at, 'Hero.Dash', { x, y });
export const sprint = (at) => order(at, 'Hero.Sprint');
export const endSprint = (at) => ({ ...sprint(at), do: 'stopAction' });
/** Takes all the HP of the defenders at x on the lane. */
export const smite = (at, x) => enemy(undefined, 'smite', x, { at });

/** A match with no waves in which things have their price, and a player with 100 credits for each of these heroes. */
export function heroMatch(pack, heroes, settings = {}) {
  const defaults = { level: 1, seed: 1, difficulty: null, waves: 'manual', free: false, maxEntities: 1000 };
  const world = createWorld(pack, { ...defaults, ...settings });
  for (const [seat, id] of heroes.entries()) applyCommand(world, -1, 'addCommander', { seat, credits: 100, hero: id });
  return world;
}

/** "ok", or the reason for the refusal. */
export const outcomeOf = (world, seat, type, args = {}) => applyCommand(world, seat, type, args).reason ?? 'ok';

export function runTicks(world, ticks) {
  for (let tick = 0; tick < ticks; tick++) step(world);
}
