import fc from 'fast-check';
import { between, oneOf, over, table } from '../../../../../testing/arbitraries.ts';
import { point } from '../../content/testing/small-pack.ts';
import { arenaFiles, ENEMIES, mapOf, sheet, UNITS } from './arena.ts';

// Packs with ordinary numbers on winding roads, where pawns walk in and out of each other's range.

const listOf = (item, minLength, maxLength) => fc.array(item, { minLength, maxLength, size: 'max' });

const STATUSES = ['s0', 's1', 's2', 's3'];
const ACTIONS = ['a0', 'a1', 'a2'];

const factor = oneOf(undefined, undefined, 0.3, 1.5, 4);
const tags = oneOf([], [], [], ['State.Stunned'], ['State.Locked'], ['State.Unblockable']);
const status = {
  duration: oneOf(0.3, 1, 3),
  period: oneOf(0.25, 1),
  damage: oneOf(0, 0, 15),
  heal: oneOf(0, 0, 15),
  reflect: oneOf(0, 0, 0.5),
  ...{ range: factor, atk_interval: factor, speed: factor },
  grants: tags,
};
const figure = {
  hp: between(100, 2000),
  atk_interval: oneOf(0.3, 1, 2.5),
  on_hit: listOf(oneOf(...STATUSES), 0, 1),
};
const unit = { ...figure, cost: fc.constant(1), skill: oneOf('k0', 'k1') };
const enemy = { ...figure, speed: oneOf(15, 47, 60, 130, 900), actions: fc.subarray(ACTIONS) };
const projectile = oneOf('arrow', 'dart');
const hero = { ...unit, speed: oneOf(47, 130, 900), revive_time: oneOf(0, 1, 6), rest_heal: oneOf(0, 0.1) };

const data = fc.record({
  status_data: table(STATUSES, fc.record(status)),
  skill_data: table(['k0', 'k1'], over({ cooldown: 2 }, status)),
  action_data: table(
    ACTIONS,
    fc.record({
      trigger: oneOf('hurt', 'blocked', 'ready'),
      targets: oneOf('self', 'allies', 'foes'),
      radius: between(50, 250),
      effect: oneOf(...STATUSES),
      delay: oneOf(0, 0.5),
      cooldown: oneOf(2, 6),
      grants: tags,
    }),
  ),
  projectile_data: fc.record({ dart: over(sheet, { speed: between(200, 900), radius: between(2, 20) }) }),
  player_data: fc.record({
    guard: over(UNITS.guard, { ...unit, range: between(0, 80), block: between(1, 3) }),
    bow: over(UNITS.bow, { ...unit, range: between(60, 400), projectile }),
    medic: over(UNITS.medic, { ...unit, range: between(60, 400) }),
  }),
  hero_data: fc.record({
    knight: over(UNITS.guard, { ...hero, range: between(0, 80), block: between(1, 3) }),
    archer: over(UNITS.bow, { ...hero, range: between(60, 400), projectile }),
    nurse: over(UNITS.medic, { ...hero, range: between(60, 400) }),
  }),
  enemy_data: fc.record({
    blob: over(ENEMIES.blob, enemy),
    caster: over(ENEMIES.caster, { ...enemy, range: between(60, 300), projectile }),
  }),
  rules: over(
    { home_hp: 1000, hero_level_kills: [3, 8], dash_cooldown: 1 },
    { block_radius: between(10, 90), unit_radius: between(5, 40) },
  ),
  level: fc.constant({
    prep_time: 0,
    waves: [{ enemy_types: { blob: 6, caster: 3 }, spawn_interval: 1, next_wave_interval: 8 }],
  }),
});

/** Each waypoint has a melee spot beside it, and a ranged one further off. Some lie off the map. */
const road = listOf(fc.tuple(between(-100, 1380), between(-50, 560), between(-60, 60)), 3, 7).map((corners) =>
  corners.flatMap(([x, y, offset], index) => [
    point(1 + index, x, y, { start: index === 0, next: index + 1 < corners.length ? 2 + index : 0 }),
    point(101 + index, x + offset, y + offset / 2, { place: 'melee' }),
    point(201 + index, x - 3 * offset, y + 2 * offset, { place: 'range' }),
  ]),
);

/** The files of a pack that `check` accepts. Level 1 has the generated road. */
export const tamePacks = fc
  .tuple(data, road)
  .map(([entries, objects]) => arenaFiles({ ...entries, map: mapOf(objects) }));
