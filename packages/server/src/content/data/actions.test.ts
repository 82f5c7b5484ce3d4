import { describe, expect, it } from 'vitest';
import { checkEdited } from '../testing/scratch-pack.ts';
import { dataFile } from '../testing/small-pack.ts';

const inFile = (name, entries) => (parts) => (parts.files[dataFile(name)] = entries);
/** An action `a`, which `owner` has. */
const action =
  (keys, owner = 'blob') =>
  (parts) => {
    parts.files[dataFile('action_data')] = { a: { trigger: 'hurt', ...keys } };
    parts[owner].actions = ['a'];
  };
const step = (keys, more = {}, owner?) => action({ do: [{ heal: 1 }, keys], ...more }, owner);
const power = (keys) => inFile('power_data', { p: { do: [keys] } });

describe('a mistake in an action is an error that names the file, the key and the fix', () => {
  it.each([
    [step({}), /action_data.json: a.do\[1\]: has no verb. Give it one of damage, heal, /],
    [action({ do: [{ damgae: 5 }] }), /a.do\[0\]: has no verb/],
    [step({ damage: 5, heal: 5 }), /a.do\[1\]: has the verbs "damage" and "heal". Give each a step/],
    [step({ damage: 5, count: 2 }), /a.do\[1\].count: does not go with "damage". Put it in "to"/],
    [step({ heal: 5, type: 'magic' }), /a.do\[1\].type: does not go with "heal". Remove it/],
    [step({ damage: '5' }), /a.do\[1\].damage: must be a number of 0 or more, or terms/],
    [step({ damage: -5 }), /a.do\[1\].damage: must be at least 0/],
    [step({ damage: { atk: 'half' } }), /a.do\[1\].damage.atk: must be a number, but is "half"/],
    [step({ damage: 5, type: 'magik' }), /a.do\[1\].type: cannot be "magik". Did you mean "magic"/],
    [step({ effect: 'slwo' }), /a.do\[1\].effect: there is no status "slwo" in status_data.json. Did you mean "slow"/],
    [step({ shoot: 'rock' }), /a.do\[1\].shoot: there is no projectile "rock"/],
    [step({ summon: 'blub' }), /a.do\[1\].summon: there is no class or enemy "blub" .* Did you mean "blob"/],
    [step({ summon: 'guard' }), /a.do\[1\].summon: the enemy "blob" can summon only from enemy_data.json/],
    [step({ summon: 'guard' }, { heal: 5 }), /a.do\[1\].summon: the enemy "blob" can/],
    [step({ summon: 'blob' }, {}, 'guard'), /a.do\[1\].summon: the class "guard" can summon only from player_data/],
    [power({ summon: 'blob' }), /power_data.json: p.do\[0\].summon: a power can summon only/],
    [step({ summon: 'blob', count: 101 }), /a.do\[1\].count: must be at most 100/],
    [step({ vanish: false }), /a.do\[1\].vanish: cannot be false/],
    [step({ heal: 1, to: 'foes' }), /a.do\[1\].to: must be "self", "other", or a selector such as/],
    [step({ heal: 1, to: { radius: 5 } }), /a.do\[1\].to.who: is missing. Add it, as one of foes, allies, own_units/],
    [step({ heal: 1, to: { who: 'foes', chain: -1 } }), /a.do\[1\].to.chain: must be at least 0/],
    [action({ trigger: 'spawn', do: [{ heal: 1, to: 'other' }] }), /a.do\[0\].to: the trigger "spawn" has no "other"/],
    [step({ heal: 1, to: { who: 'foes', around: 'other' } }, { trigger: 'wave' }), /to.around: .* has no "other"/],
    [step({ heal: 1, to: { who: 'foes', around: 'pointer' } }), /a.do\[1\].to.around: only a power, .* has a pointer/],
    [step({ heal: 1 }, { if: { hp_below: 50 } }), /a.if.hp_below: must be at most 1, but is 50/],
    [step({ heal: 1 }, { if: { every: 0 } }), /a.if.every: must be at least 1/],
    [action({ do: Array(33).fill({ heal: 1 }) }), /a.do: must list at most 32, but lists 33/],
    [action({ trigger: 'death', do: { summon: 'blob' } }), /a.do: must be a list in \[ \]/],
    [inFile('skill_data', { k: { do: [{ heal: 1, to: 'other' }] } }), /skill_data.json: k.do\[0\].to: a skill has no/],
  ])('case %#', (edit, message) => {
    expect(checkEdited(edit).errors).toEqual([expect.stringMatching(message)]);
  });
});

describe('what would do nothing is a warning', () => {
  it.each([
    [step({ heal: 1, to: { who: 'foes', radious: 5 } }), /to.radious: this key is unknown .* Did you mean "radius"/],
    [step({ heal: 1 }, { if: { hp_bellow: 0.5 } }), /a.if.hp_bellow: .* Did you mean "hp_below"/],
    [step({ heal: 1 }, { trigger: 'ready', if: { other_has: 'Wet' } }), /a.if.other_has: .* has no "other"/],
    [step({ heal: 1 }, { radius: 50 }), /a.radius: does nothing for the steps of "do"/],
    [step({ heal: { hp_lost: 1 } }, { trigger: 'ready' }), /a.do\[1\]: the trigger "ready" has no blow/],
    [step({ credits: 5 }), /a.do\[1\].credits: the enemy "blob" has no player.* "bounty"/],
    [power({ damage: 5 }), /p.do\[0\].to: is nobody/],
    [power({ damage: { atk: 1 }, to: { who: 'foes' } }), /p.do\[0\]: a power has no attack power/],
    [({ blob }) => (blob.tags = ['flying']), /blob.tags\[0\]: .* Did you mean "State.Flying"/],
    [({ blob }) => (blob.tags = ['State.Wet']), /blob.tags\[0\]: .* "State.Wet", and nothing in the pack tests it/],
    [({ blob }) => (blob.extends = 'blub'), /blob.extends: this file has no entry "blub".* Did you mean "blob"/],
    [({ blob }) => (blob.extends = 'blob'), /blob.extends: leads round in a circle/],
    [inFile('status_data', { mine: { enabled: false } }), /mine.enabled: does nothing, as this entry is not built in/],
    [inFile('status_data', { stun: { enabled: false } }), /stun.enabled: the power "shockwave" uses it, so it stays/],
    [inFile('power_data', { promote: {} }), /promote: it takes the tag Action.Promote, so players lose that command/],
    [
      (parts) => {
        inFile('action_data', { priority: { trigger: 'hurt' } })(parts);
        inFile('status_data', { loan: { actions: ['priority'] } })(parts);
      },
      /priority: it takes the tag Action.Priority/,
    ],
    [power({ summon: 'guard', to: 'self' }), /p.do\[0\].to: is nobody/],
    [power({ shoot: 'bolt', damage: 5, to: 'self' }), /p.do\[0\].to: is nobody/],
    [power({ vanish: true }), /p.do\[0\]: a power has no body to vanish/],
    [step({ shoot: 'bolt' }, { trigger: 'ready' }), /a.do\[1\].to: is "self", so it shoots its owner/],
    [({ guard }) => (guard.buyable = false), /level_config.json: \[0\]: has no class on offer/],
  ])('case %#', (edit, message) => {
    const { errors, warnings } = checkEdited(edit);
    expect([errors, warnings]).toEqual([[], [expect.stringMatching(message)]]);
  });

  it('but not a State tag that the pack tests', () => {
    const { warnings } = checkEdited((parts) => {
      parts.blob.tags = ['State.Wet'];
      step({ heal: 1, to: { who: 'allies', has: 'State.Wet' } })(parts);
    });
    expect(warnings).toEqual([]);
  });
});

describe('a key that the first release ignored may hold anything, and the pack is then as it was without it', () => {
  const NEW_KEYS = {
    guard: [
      'damage_type',
      'res',
      'tags',
      'actions',
      'lifetime',
      'priority',
      'hits_air',
      'buyable',
      'promotions',
      'extends',
    ],
    blob: ['bounty', 'lives', 'tags'],
    level: ['home_hp', 'classes', 'extends'],
    wave: ['reward'],
    status: ['shield', 'max_stacks', 'damage_taken', 'actions', 'aura', 'enabled'],
    skill: ['do'],
    action: ['do', 'if'],
    power: ['do', 'enabled'],
  };
  const check = (change) =>
    checkEdited((parts) => {
      const more = { status: {}, skill: {}, action: { trigger: 'hurt' }, power: {} };
      for (const [name, entry] of Object.entries(more)) parts.files[dataFile(`${name}_data`)] = { [name]: entry };
      change({ ...parts, ...more });
    });

  it.each([['a note'], [-3.5], [[7]], [[{ note: 'x' }]]])('such as %j', (junk) => {
    const { errors, warnings, pack } = check((parts) => {
      for (const [part, keys] of Object.entries(NEW_KEYS)) for (const key of keys) parts[part][key] = junk;
    });
    expect(errors).toEqual([]);
    for (const key of Object.values(NEW_KEYS).flat())
      expect(warnings).toContainEqual(expect.stringContaining(`.${key}`));
    expect(pack.hash).toBe(check(() => {}).pack.hash);
  });

  it('and the warning says that the key is ignored', () => {
    expect(check(({ guard }) => (guard.promotions = ['gaurd'])).warnings).toEqual([
      expect.stringMatching(/promotions\[0\]: .* Did you mean "guard"\? Until then, "promotions" is ignored.$/),
    ]);
  });
});

describe('an entry that would inherit a mistake', () => {
  const withHeir = (heir) =>
    checkEdited((parts) => {
      const { files, blob } = parts;
      const ranged_attack = { frames: [0], events: { emit: 0 } };
      const caster = { ...blob, ranged: true, projectile: 'bolt', animation: { ...blob.animation, ranged_attack } };
      Object.assign(files[dataFile('enemy_data')], { caster, heir: { extends: 'caster', ...heir(blob) } });
    });

  it('stands alone if it is whole, as it did in the first release', () => {
    const { errors, warnings, pack } = withHeir((blob) => blob);
    expect(errors).toEqual([]);
    expect(warnings).toEqual([expect.stringMatching(/heir.animation.ranged_attack: .* "extends" is ignored.$/)]);
    expect(pack.enemies.heir).toMatchObject({ ranged: false, projectile: null });
  });

  it('has the error if it needs its parent', () => {
    expect(withHeir(({ animation }) => ({ animation })).errors).toEqual([
      expect.stringMatching(/heir.animation.ranged_attack: is missing/),
    ]);
  });
});

it('choices may be typed in any case', () => {
  const hashWith = (type, to, who) =>
    checkEdited(
      action({
        do: [
          { damage: 1, type, to },
          { heal: 1, to: { who } },
        ],
      }),
    ).pack.hash;
  expect(hashWith('Magic', 'Self', 'ALLIES')).toBe(hashWith('magic', 'self', 'allies'));
});

it('a small file cannot stand for a vast one by extending', () => {
  const heirs = Array.from({ length: 900 }, (_, n) => [`s${n}`, { extends: 'big' }]);
  const big = { grants: Array(20).fill('x'.repeat(50_000)) };
  const { errors } = checkEdited(inFile('status_data', { big, ...Object.fromEntries(heirs) }));
  expect(errors[0]).toMatch(/status_data.json: s33: what the entries of this file inherit is over the limit of 32 MB/);
});
