import { DAMAGE_TYPES, PRIORITIES, SIDES } from '@holdline/shared/content/steps';
import fc from 'fast-check';
import { ids, listOf, oneOf, over, table } from '../../../../../testing/arbitraries.ts';
import { TRIGGERS } from '../actions/abilities/triggers/registry.ts';
import { arenaFiles, ENEMIES, sheet, UNITS } from './arena.ts';

// Packs in which everybody has generated actions, with any trigger, condition, step and selector.

const any = (...options) => oneOf(...options).chain((option) => option);
/** Absent `odds` times for each time that it is there. */
const seldom = (odds, value) => any(...Array(odds).fill(fc.constant(undefined)), value);

const STATUSES = ids('s', 6);
const [OF_CLASSES, OF_ENEMIES, OF_STATUSES] = [ids('c', 8), ids('e', 8), ids('t', 4)];
const CLASSES = ['guard', 'bow', 'medic', 'pet'];
const MONSTERS = ['blob', 'caster', 'mite'];
const POWERS = ['rally', 'shockwave', 'barrage', 'bolt'];
const TAGS = ['Flying', 'Hidden', 'Revealed', 'Invulnerable', 'Stunned', 'Locked'].map((name) => `State.${name}`);

const TAME = {
  amount: oneOf(5, 40, 150),
  factor: oneOf(0.5, 0.8, 1.5),
  seconds: oneOf(0.3, 1, 4),
  cooldown: oneOf(0, 1, 3),
  radius: oneOf(0, 60, 150, 300),
  count: oneOf(1, 2),
  hp: oneOf(150, 600, 2000),
};
const WILD = {
  amount: oneOf(0, 1e-9, 1, 1, 1e9),
  factor: oneOf(0, 1, 1000),
  seconds: oneOf(0, 1e-9, 0.05, 2, 86_400),
  cooldown: oneOf(0, 0, 0, 1),
  radius: oneOf(0, 1, 100_000),
  count: oneOf(1, 3, 100),
  hp: oneOf(1, 500, 1e9),
};

function packsOf({ amount, factor, seconds, cooldown, radius, count, hp }) {
  const tag = oneOf(...TAGS);
  const status = oneOf(...STATUSES);
  const type = oneOf(undefined, ...DAMAGE_TYPES);
  const share = oneOf(0, 0.5, 0.9, 1);
  const terms = any(amount, fc.record({ atk: factor, hp_max: oneOf(0, 0.1), hp_lost: seldom(2, factor) }));

  const selector = (parties) =>
    fc.record({
      who: oneOf('foes', ...SIDES),
      around: oneOf(undefined, ...parties),
      radius,
      except: seldom(2, oneOf(...parties)),
      has: seldom(8, tag),
      lacks: seldom(4, tag),
      count: seldom(1, count),
      by: oneOf(...PRIORITIES),
      chain: seldom(2, share),
    });

  const steps = (parties, summons) => {
    const verb = any(
      ...Array(3).fill(fc.record({ damage: terms, type })),
      ...Array(3).fill(fc.record({ effect: status })),
      fc.record({ heal: terms }),
      fc.record({ dispel: status }),
      fc.record({ summon: oneOf(...summons), count }),
      fc.record({ push: radius }),
      fc.record({ shoot: oneOf('arrow', 'dart', 'bomb'), damage: seldom(1, terms) }),
      any(fc.record({ credits: amount }), fc.record({ rage: amount }), fc.constant({ vanish: true })),
    );
    const to = any(oneOf(undefined, ...parties), selector(parties));
    return listOf(
      fc.tuple(verb, to).map(([keys, target]) => ({ ...keys, to: target })),
      1,
      3,
    );
  };

  const action = (summons) =>
    oneOf(...Object.keys(TRIGGERS)).chain((trigger) =>
      fc.record({
        trigger: fc.constant(trigger),
        if: fc.record({
          hp_below: seldom(6, share),
          other_hp_below: seldom(8, share),
          has: seldom(12, tag),
          lacks: seldom(6, tag),
          other_has: seldom(12, tag),
          other_lacks: seldom(6, tag),
          chance: seldom(4, share),
          every: seldom(4, oneOf(1, 2, 3)),
        }),
        do: steps(TRIGGERS[trigger].other ? ['self', 'other'] : ['self'], summons),
        delay: seldom(2, seconds),
        signal: seldom(2, fc.record({ radius: fc.constant(50), at: seldom(1, selector(['self'])) })),
        interrupt: seldom(1, fc.record({ blows: count, effect: seldom(1, status) })),
        cooldown,
        once: oneOf(false, false, false, true),
        grants: listOf(oneOf('Own', 'Own', ...TAGS), 0, 1),
      }),
    );

  const statusKeys = {
    duration: seconds,
    period: seconds,
    damage: seldom(2, amount),
    heal: seldom(4, amount),
    reflect: seldom(4, factor),
    cost_regen: seldom(4, amount),
    ...Object.fromEntries(['atk', 'range', 'speed', 'damage_taken'].map((key) => [key, seldom(3, factor)])),
    shield: seldom(2, amount),
    max_stacks: oneOf(1, 1, 3),
    actions: listOf(oneOf(...OF_STATUSES), 0, 1),
    aura: seldom(2, fc.record({ effect: status, who: oneOf(...SIDES), radius })),
    grants: seldom(1, listOf(tag, 1, 1)),
    blocked_by: seldom(5, listOf(tag, 1, 1)),
  };
  const figure = (actions) => ({
    hp,
    atk_interval: oneOf(0.3, 1),
    damage_type: type,
    res: share,
    tags: seldom(2, listOf(oneOf('State.Flying', 'State.Hidden'), 1, 1)),
    actions: listOf(oneOf(...actions), 1, 4),
    effects: listOf(status, 0, 1),
    on_hit: listOf(status, 0, 1),
    lifetime: seldom(6, seconds),
    priority: oneOf(...PRIORITIES),
  });
  const unit = {
    ...figure(OF_CLASSES),
    cost: fc.constant(1),
    skill: oneOf('k0', 'k1'),
    hits_air: oneOf(undefined, true, false),
    promotions: fc.constant(CLASSES),
  };
  const enemy = { ...figure(OF_ENEMIES), bounty: amount, lives: oneOf(0, 1, 3) };
  const ofHeroes = Object.fromEntries(
    Object.entries(unit).filter(([key]) => !['lifetime', 'promotions'].includes(key)),
  );
  const hero = {
    ...ofHeroes,
    speed: oneOf(130, 600),
    revive_time: seconds,
    rest_heal: share,
    powers: fc.subarray(POWERS, { maxLength: 2 }),
  };
  const projectile = oneOf('arrow', 'dart', 'bomb');
  const power = over({ cost: 0, cooldown: 1, effect: null }, { do: steps(['self'], CLASSES) });

  return fc
    .record({
      status_data: table(STATUSES, fc.record(statusKeys)),
      skill_data: table(
        ['k0', 'k1'],
        over({ cooldown: 2 }, { ...statusKeys, passive: oneOf(true, false), do: steps(['self'], CLASSES) }),
      ),
      action_data: fc
        .tuple(
          table(OF_CLASSES, action(CLASSES)),
          table(OF_ENEMIES, action(MONSTERS)),
          table(OF_STATUSES, action([...CLASSES, ...MONSTERS])),
        )
        .map((tables) => Object.assign({}, ...tables)),
      power_data: table(POWERS, power),
      projectile_data: fc.record({
        dart: over(sheet, { speed: oneOf(300, 900), radius: oneOf(5, 20), pierce: oneOf(0, 2) }),
        bomb: over(sheet, { total_flight_time: oneOf(1e-9, 0.4), splash: oneOf(50, 120) }),
      }),
      player_data: fc.record({
        guard: over(UNITS.guard, unit),
        bow: over(UNITS.bow, { ...unit, projectile }),
        medic: over(UNITS.medic, unit),
        pet: over({ ...UNITS.wall, buyable: false }, unit),
      }),
      hero_data: any(
        fc.constant({}),
        ...Array(3).fill(
          fc.record({ knight: over(UNITS.guard, hero), archer: over(UNITS.bow, { ...hero, projectile }) }),
        ),
      ),
      enemy_data: fc.record({
        blob: over(ENEMIES.blob, enemy),
        caster: over(ENEMIES.caster, { ...enemy, projectile }),
        mite: over({ ...ENEMIES.blob, speed: 130 }, enemy),
      }),
      rules: fc.constant({
        max_level: 1,
        starting_credits: 500,
        hero_level_kills: [3, 8],
        dash_cooldown: 1,
        rescue_time: 0.5,
      }),
      level: fc.constant({
        home_hp: 1e6,
        prep_time: 0,
        waves: [{ enemy_types: { blob: 4, caster: 2 }, spawn_interval: 0.5, next_wave_interval: 8, reward: 5 }],
      }),
    })
    .map(arenaFiles);
}

/** The files of a pack that `check` accepts, with ordinary numbers. */
export const languagePacks = packsOf(TAME);
/** The same, with zero cooldowns, vast radii and a hundred summons at a time. */
export const wildLanguagePacks = packsOf(WILD);
