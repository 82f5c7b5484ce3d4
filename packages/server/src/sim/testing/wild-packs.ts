import fc from 'fast-check';
import { ids, oneOf, over, table } from '../../../../../testing/arbitraries.ts';
import { arenaFiles, ENEMIES, frames, sheet, UNITS } from './arena.ts';

// Packs that no sane author writes: zero intervals, extreme numbers, and everything answering everything.

const some = (names, maxLength) => fc.noBias(fc.array(oneOf(...names), { maxLength, size: 'max' }));

const STATUSES = ids('s', 4);
const ACTIONS = ids('a', 16);
const PROJECTILES = ids('p', 2);

const seconds = oneOf(0, 0, 0, 1e-9, 0.05, 0.3, 2, 86_400);
const amount = oneOf(0, 1e-9, 1, 1, 1, 50, 1e9);
const factor = oneOf(undefined, undefined, 0, 0.5, 1000);
const pixels = oneOf(0, 1, 150, 100_000);
const tags = oneOf([], [], [], [], ['State.Stunned'], ['State.Locked'], ['State.Unblockable'], ['Own', 'Own']);

const statusFields = {
  duration: seconds,
  period: seconds,
  damage: amount,
  heal: amount,
  reflect: oneOf(0, 1, 1000),
  cost_regen: amount,
  ...{ atk: factor, def: factor, range: factor, atk_interval: factor, speed: factor },
  grants: tags,
  blocked_by: tags,
};
const abilityFields = {
  radius: pixels,
  damage: amount,
  heal: amount,
  effect: oneOf(undefined, undefined, ...STATUSES),
  delay: seconds,
  cooldown: seconds,
  grants: tags,
  blocked_by: tags,
};
const figureFields = {
  hp: oneOf(1, 500, 1e9, 1e9),
  atk: amount,
  def: amount,
  range: pixels,
  atk_interval: seconds,
  effects: some(STATUSES, 3),
  on_hit: some(STATUSES, 3),
};

/** Work grows with the square of a crowd whose members all act on each other, and a large one is meant to be stopped. */
export const WILD_ENTITY_LIMIT = 40;

const enemyFields = { ...figureFields, speed: oneOf(0, 1, 60, 60, 100_000), actions: some(ACTIONS, 40) };
const unitFields = { ...figureFields, cost: oneOf(0, 10), skill: oneOf('k0', 'k1') };
const heroFields = { ...unitFields, speed: oneOf(1e-9, 100, 100_000), revive_time: seconds, rest_heal: oneOf(0, 1) };
const positiveSeconds = oneOf(1e-9, 0.3, 86_400);
const wave = fc.record({
  enemy_types: fc.record({ blob: oneOf(1, 5, 1000), caster: oneOf(0, 5, 1000) }),
  spawn_interval: oneOf(0, 0, 1e-9, 1),
  next_wave_interval: seconds,
  enemy_level: oneOf(1, 1000),
});

const mixtures = fc.record({
  status_data: table(STATUSES, fc.record(statusFields)),
  skill_data: table(['k0', 'k1'], fc.record({ ...statusFields, passive: fc.boolean(), cooldown: seconds })),
  action_data: table(
    ACTIONS,
    fc.record({
      ...abilityFields,
      trigger: oneOf('hurt', 'hurt', 'hurt', 'blocked', 'ready'),
      targets: oneOf('self', 'self', 'allies', 'foes'),
    }),
  ),
  power_data: fc.record({
    rally: over({ cost: 0 }, abilityFields),
    shockwave: over({ cost: 0 }, abilityFields),
    barrage: over({ cost: 0 }, { ...abilityFields, charge_time: oneOf(1e-9, 1) }),
    bolt: over({ cost: 0 }, { cooldown: seconds, delay: seconds, projectile: oneOf(...PROJECTILES) }),
  }),
  projectile_data: fc.record({
    p0: over(sheet, { total_flight_time: oneOf(1e-9, 0.5, 86_400), splash: pixels }),
    p1: over(sheet, {
      speed: oneOf(1, 500, 100_000),
      radius: oneOf(1, 100, 100_000),
      pierce: oneOf(0, 1000),
      range: oneOf(1, 100_000),
      splash: pixels,
    }),
  }),
  player_data: fc.record({
    guard: over(UNITS.guard, { ...unitFields, block: oneOf(0, 1, 100) }),
    bow: over(UNITS.bow, { ...unitFields, projectile: oneOf(...PROJECTILES) }),
    medic: over(UNITS.medic, unitFields),
  }),
  hero_data: fc.record({
    knight: over(UNITS.guard, { ...heroFields, block: oneOf(0, 1, 100) }),
    archer: over(UNITS.bow, { ...heroFields, projectile: oneOf(...PROJECTILES) }),
  }),
  enemy_data: fc.record({
    blob: over(ENEMIES.blob, enemyFields),
    caster: over(ENEMIES.caster, { ...enemyFields, projectile: oneOf(...PROJECTILES) }),
  }),
  rules: over(
    { home_hp: 1e6, starting_credits: 1e6 },
    {
      block_radius: oneOf(1, 40, 100_000),
      unit_radius: oneOf(1, 20, 100_000),
      hero_level_kills: oneOf([], [0, 0], [1, 2]),
      hero_stats_by_level: oneOf([1], [1e-9, 1000], [1000, 1e-9]),
      sprint_factor: oneOf(1e-9, 2, 1000),
      sprint_time: positiveSeconds,
      sprint_rest: positiveSeconds,
      dash_distance: oneOf(1e-9, 150, 100_000),
      dash_time: positiveSeconds,
      dash_cooldown: seconds,
      rescue_radius: pixels,
      rescue_time: seconds,
    },
  ),
  level: over({ prep_time: 0 }, { waves: fc.array(wave, { minLength: 1, maxLength: 80, size: 'max' }) }),
});

// The worst cases need several extremes at once, which chance alone seldom gives.
const THEMES = {
  none: () => {},
  /** Shots leave in every tick, and never land. */
  volley({ player_data: { bow }, enemy_data: { caster }, projectile_data: { p0, p1 }, level }) {
    const animation = { attack: frames(1, { hit: 0, emit: 0 }, 50), ranged_attack: frames(1, { emit: 0 }, 50) };
    for (const shooter of [bow, caster])
      Object.assign(shooter, { hp: 1e9, atk_interval: 0, range: 100_000, effects: [], animation });
    Object.assign(caster, { speed: 1, actions: [] });
    Object.assign(level.waves[0], { enemy_types: { caster: 1000 }, spawn_interval: 0 });
    p0.total_flight_time = 86_400;
    Object.assign(p1, { speed: 1, radius: 1, range: 100_000 });
  },
  /** Each wound sets off actions that wound again at once. */
  echo({ action_data, enemy_data }) {
    const twitch = { trigger: 'hurt', targets: 'self', damage: 1, heal: 1, delay: 0, cooldown: 0, blocked_by: [] };
    for (const id of ACTIONS.slice(0, 12)) Object.assign(action_data[id], twitch, { effect: undefined, grants: [] });
    for (const enemy of Object.values<object>(enemy_data)) Object.assign(enemy, { hp: 1e9, actions: ACTIONS });
  },
};

/** The files of a pack that `check` accepts. */
export const wildPacks = fc
  .tuple(mixtures, oneOf(THEMES.none, THEMES.none, THEMES.volley, THEMES.echo))
  .map(([mixture, applyTheme]) => {
    const data = structuredClone(mixture);
    applyTheme(data);
    return arenaFiles(data);
  });
