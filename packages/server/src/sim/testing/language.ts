import { createWorld } from '../create-world.ts';
import { commanderAt } from '../party.ts';
import { spawnCommander } from '../prefabs/commander.ts';
import { arena, ENEMIES, enemy, play, unit, UNITS } from './arena.ts';

// The arena, with figures that do nothing but what a test of the ability language gives them.

/** Neither blocks nor attacks. */
export const STATUE = { ...UNITS.guard, hp: 1000, def: 0, block: 0, atk_interval: 1000, skill: undefined };
/** Neither walks nor attacks. */
export const DUMMY = { ...ENEMIES.post, hp: 1000, atk: 100 };

export const pure = (damage, to?) => ({ damage, type: 'pure', to });
export const on = (trigger, steps, more = {}) => ({ trigger, do: [steps].flat(), ...more });
export const foes = (more = {}) => ({ who: 'foes', ...more });
export const allies = (more = {}) => ({ who: 'allies', ...more });

/** Adds a unit "jab" that takes 100 HP from the enemies at x. */
export const jabEnemy = (at, x) => unit('jab', 'jab', x, { at });
/** Adds an enemy "jab" that takes 100 HP from the units at x. */
export const jabUnit = (at, x) => enemy('jab', 'jab', x, { at });

/**
 * Makes a pack, and returns `play` for it. Each of `actions` gets a statue and a dummy with its id, which have that
 * action and no other. An action that summons is for one side, so it goes in `action_data`.
 */
export function playerOf({ actions = {}, ...files }: Record<string, any> = {}) {
  const all = { jab: on('spawn', pure(100, foes({ radius: 1 }))), ...actions };
  const bearers = (base) => Object.fromEntries(Object.keys(all).map((id) => [id, { ...base, actions: [id] }]));
  const pack = arena({
    ...files,
    action_data: { ...all, ...files.action_data },
    player_data: { statue: STATUE, ...bearers(STATUE), ...files.player_data },
    enemy_data: { dummy: DUMMY, ...bearers(DUMMY), ...files.enemy_data },
  });
  return Object.assign((seconds, steps, more = {}) => play(seconds, steps, { pack, ...more }), { pack });
}

/** A match with no waves in which things have their price, and two players with 100 credits each. */
export function paidMatch(pack, settings = {}) {
  const defaults = { level: 1, seed: 1, difficulty: null, waves: 'manual', free: false, maxEntities: 1000 };
  const world = createWorld(pack, { ...defaults, ...settings });
  for (const seat of [0, 1]) spawnCommander(world, seat, 100);
  return world;
}

export const inPlay = (world, type) => world.data.entities.filter((pawn) => pawn.blueprint === type && !pawn.removal);
export const purse = (world, seat, attribute = 'Credits') => commanderAt(world, seat).attributes[attribute].value;

/** A dummy at each distance, named after it. */
export const row = (...xs) => xs.map((x) => enemy(`${x}`, 'dummy', x));
