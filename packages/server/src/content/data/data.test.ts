import { DEFAULT_RULES } from '@holdline/shared/content/rules';
import { describe, expect, it } from 'vitest';
import { checkEdited } from '../testing/scratch-pack.ts';
import { dataFile } from '../testing/small-pack.ts';

const withFile = (name, content) => (parts) => (parts.files[dataFile(name)] = content);

describe('errors name the file, the key and the fix', () => {
  it.each([
    [({ guard }) => delete guard.hp, /player_data.json: guard.hp: is missing. Add it, as a number/],
    [({ guard }) => (guard.hp = '500'), /guard.hp: must be a number, but is "500". Remove the quotes/],
    [({ guard }) => (guard.hp = 0), /guard.hp: must be more than 0, but is 0/],
    [({ guard }) => (guard.block = 1.5), /guard.block: must be a whole number/],
    [({ guard }) => (guard.type = 'mele'), /guard.type: cannot be "mele". Did you mean "melee"/],
    [({ guard }) => delete guard.width, /guard.width: is missing/],
    [({ guard }) => (guard.on_hit = ['burnin']), /guard.on_hit\[0\]: there is no status .* Did you mean "burning"/],
    [({ guard }) => (guard.skill = 'constructor'), /guard.skill: there is no skill "constructor" in skill_data.json/],
    [({ guard }) => (guard.animation.attack.events.hit = 3), /attack.events.hit: frame 3 is past .* Use 0 to 2/],
    [({ guard }) => (guard.animation.attack.frames = []), /attack.frames: must list at least 1/],
    [({ guard }) => (guard.healer = true), /guard.animation.heal: is missing, and the rules need it/],
    [({ guard }) => (guard.projectile = 'bolt'), /guard.animation.attack.events.emit: is missing/],
    [({ blob }) => (blob.speed = -1), /enemy_data.json: blob.speed: must be at least 0/],
    [({ blob }) => (blob.actions = ['dash']), /blob.actions\[0\]: there is no action "dash" in action_data.json/],
    [({ blob }) => Object.assign(blob, { ranged: true, projectile: 'bolt' }), /animation.ranged_attack: is missing/],
    [({ level }) => (level.waves = []), /level_config.json: \[0\].waves: must list at least 1/],
    [({ level }) => (level.map_path = 'assets/maps/feild.tmj'), /\[0\].map_path: there is no file .*"field.tmj"/],
    [({ wave }) => (wave.starts = [2]), /waves\[0\].starts\[0\]: object 2 is not a start .* Choose from 1/],
    [({ wave }) => (wave.enemy_types.blob = 2001), /enemy_types: has 2,001 enemies, over the limit of 2,000/],
    [withFile('level_config', []), /level_config.json: must be a list/],
    [withFile('player_data', {}), /player_data.json: has no entries/],
    [withFile('skill_data', { shield: 3 }), /skill_data.json: shield: must be an object/],
    [withFile('projectile_data', { dart: { speed: 5 } }), /dart: needs .* both "speed" and "radius"/],
    [withFile('projectile_data', { bolt: { total_flight_time: 1 } }), /bolt: has both/],
    [withFile('power_data', { zap: { behaviour: 'shoot' } }), /zap.behaviour: .* Did you mean "shot"/],
    [withFile('power_data', { zap: { behaviour: 'shot' } }), /zap.projectile: is missing or 0/],
    [withFile('power_data', { barrage: { charge_time: 0 } }), /barrage.charge_time: is missing or 0/],
    [withFile('power_data', { rally: { keys: [{ input: 'x' }] } }), /rally.keys\[0\].input: .* such as KeyX/],
    [withFile('power_data', { ranged_attack: {} }), /tag Action.RangedAttack already belongs to the game/],
    [withFile('action_data', { Rally: { trigger: 'hurt' } }), /Rally: .* belongs to the power "rally"/],
    [withFile('action_data', { howl: {} }), /howl.trigger: is missing. Add it, as one of spawn, ready, hurt, /],
    [
      withFile('action_data', { spit: { trigger: 'ready', behaviour: 'shot', projectile: 'bolt' } }),
      /spit.behaviour: "shot" needs a player/,
    ],
    [withFile('combo_data', { duo: { steps: [{ power: 'rally' }, { power: 'x' }] } }), /duo.steps\[1\].power/],
    [withFile('rules', { stats_by_level: { step: -0.01 } }), /stats_by_level: has a negative step/],
    [withFile('rules', { stats_by_level: { step: -0.1 } }), /rules.json: stats_by_level: falls to -1.05/],
  ])('case %#', (edit, message) => {
    expect(checkEdited(edit).errors).toEqual([expect.stringMatching(message)]);
  });
});

describe('warnings leave the pack playable', () => {
  it.each([
    [({ guard }) => (guard.atkInterval = 1), /guard.atkInterval: this key is unknown.* Did you mean "atk_interval"/],
    [({ guard }) => (guard.animation.idle.durration = 5), /guard.animation.idle.durration: .* "duration"/],
    [
      ({ wave }) => (wave.flavour = 'x'),
      /\[0\].waves\[0\].flavour: this key is unknown and does nothing. Choose from enemy_types, /,
    ],
    [withFile('rules', { party: [{ enemy_hpp: 2 }] }), /party\[0\].enemy_hpp: .* "enemy_hp"/],
    [withFile('rules', { cost_by_level: { stpe: 2 } }), /cost_by_level.stpe: .* "step"/],
    [({ blob }) => delete blob.animation.walk, /blob.animation: has no "walk"/],
    [({ blob }) => (blob.animation.walk.row = 1), /blob.animation.walk: .* outside the 64 × 16 picture/],
    [({ guard }) => (guard.sounds = { hit: 'clang' }), /guard.sounds.hit: .* has no sound "clang"/],
    [withFile('status_data', { daze: { grants: ['stunned', 'Wet'] } }), /daze.grants\[0\]: .* "State.Stunned"/],
    [withFile('power_data', { focus: { targets: 'self' } }), /focus.targets: .* Use "own_units"/],
    [withFile('status_data', { poison: { damage: 5 } }), /poison.period: is 0/],
  ])('case %#', (edit, message) => {
    const { errors, warnings } = checkEdited(edit);
    expect([...errors, ...warnings]).toEqual([expect.stringMatching(message)]);
    expect(errors).toEqual([]);
  });
});

describe('what a pack leaves out', () => {
  it('is filled from the built-in statuses, powers and combo', () => {
    const { pack } = checkEdited(() => {});
    expect(Object.keys(pack.statuses)).toEqual(['burning', 'stun', 'slow', 'thorns', 'rally']);
    expect(Object.values(pack.powers).map(({ tag, aim, held }) => [tag, aim, held])).toEqual([
      ['Action.Rally', 'none', false],
      ['Action.Shockwave', 'point', false],
      ['Action.Barrage', 'point', true],
      ['Action.Bolt', 'unit', false],
    ]);
    expect(pack.teamCombos.firestorm.steps).toEqual([
      { power: 'shockwave', limit: -1 },
      { power: 'barrage', limit: 2 },
    ]);
    expect(pack.rules).toEqual(DEFAULT_RULES);
  });

  it('stays as built in when other keys are overridden, and null takes a key away', () => {
    const { pack } = checkEdited(withFile('power_data', { barrage: { cost: 5, effect: null } }));
    expect(pack.powers.barrage).toMatchObject({ cost: 5, effect: null, damage: 120, name: { en: 'Barrage' } });
  });

  it.each([dataFile('rules'), 'rules.json'])('is merged deeply into %s', (path) => {
    const rules = { home_hp: 9, stats_by_level: { step: 0.2 }, cost_by_rarity: [1, 3], party: [{}, { income: 0.9 }] };
    const { pack } = checkEdited(({ files }) => (files[path] = rules));
    expect(pack.rules).toEqual({
      ...DEFAULT_RULES,
      homeHp: 9,
      statsByLevel: { base: 0.95, step: 0.2 },
      costByRarity: [1, 3],
      party: DEFAULT_RULES.party.with(1, { ...DEFAULT_RULES.party[1], income: 0.9 }),
    });
  });

  it('passes from the level to its waves', () => {
    const { level } = checkEdited(({ level: entry, wave }) => {
      Object.assign(entry, { enemy_level: 3, waves: [wave, { ...wave, enemy_level: 7, enemy_rarity: 2 }] });
    });
    expect(level.waves).toMatchObject([
      { enemyLevel: 3, enemyRarity: 1, starts: [1] },
      { enemyLevel: 7, enemyRarity: 2, starts: [1] },
    ]);
  });
});

describe('data as people type it', () => {
  it('gives the same pack with $schema keys, null or "" for nothing, and a choice in capitals', () => {
    const { warnings, pack } = checkEdited(({ files, guard, level }) => {
      files[dataFile('player_data')].$schema = 'x';
      files[dataFile('rules')] = { $schema: 'x' };
      files[dataFile('level_config')] = { $schema: 'x', levels: [level] };
      Object.assign(guard, { skill: '', projectile: null, block: null, name: '', type: ' Melee' });
    });
    expect(warnings).toEqual([]);
    expect(pack).toEqual(checkEdited(() => {}).pack);
  });

  it('takes ids and names in any script', () => {
    const { pack } = checkEdited(({ files, blob, wave }) => {
      files[dataFile('enemy_data')] = { 史莱姆: { ...blob, name: { ru: 'Слизень' } }, constructor: blob };
      wave.enemy_types = { 史莱姆: 1, constructor: 2 };
    });
    expect(Object.values(pack.enemies).map(({ name }) => name)).toEqual([{ ru: 'Слизень' }, { en: 'constructor' }]);
  });

  it('finds a sound by its id or by its path', () => {
    const { loaded, pack } = checkEdited(({ files, guard }) => {
      files[dataFile('resource_mapping')] = { sound: { clang: 'a.ogg' } };
      Object.assign(files, { 'a.ogg': 'first', 'b.wav': 'second' });
      guard.sounds = { hit: 'clang', emit: 'b.wav' };
    });
    const played = Object.values(pack.classes.guard.sounds).map((id) => `${loaded.assets.get(pack.sounds[id])}`);
    expect(played).toEqual(['first', 'second']);
  });
});
