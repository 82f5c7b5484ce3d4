import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { beforeEach, describe, expect, test } from 'vitest';
import { loadPack } from '../../../../../server/src/content/load-pack.ts';
import { writeCookbookPack } from '../../../../../server/src/content/testing/cookbook.ts';
import { settings } from '../../../storage/settings.ts';
import { describeFigure, describePower, describeSkill, describeStatus, MAX_MENTIONS } from './facts.ts';
import { evenScale, newHeroSubject, subjectOf } from './subject.ts';

const dir = mkdtempSync(join(tmpdir(), 'holdline-facts-'));
const { pack } = await loadPack(writeCookbookPack(dir, { rules: { max_level: 4 } }));
rmSync(dir, { recursive: true });

const PLAYER = { side: 'player' };
const linesOf = (facts) => facts.map(({ name, text }) => (name ? `[${name}] ${text}` : text));

function figure(id, factor = 1, from = pack) {
  const of = from.classes[id] ?? from.enemies[id];
  return linesOf(describeFigure(from, of, subjectOf(of, evenScale(factor))));
}

/** The line for one action of a class whose attack is 100. */
function action(fields) {
  const enemyActions = { only: { ...pack.enemyActions.skewer, conditions: {}, ...fields } };
  const of = { ...pack.classes.pikeman, atk: 100, actions: ['only'] };
  const facts = describeFigure({ ...pack, enemyActions }, of, subjectOf(of, evenScale(1)));
  return facts.find(({ name }) => name === 'Skewer').text;
}

const foes = (fields) => ({ who: 'foes', around: 'self', by: 'nearest', ...fields });
const does = (to, ...verbs) => ({ steps: [{ to, verbs }] });
const status = (id, fields) => ({ ...pack.statuses.frosted, id, name: { en: id }, multipliers: {}, ...fields });

beforeEach(() => void (settings.language.value = 'en'));

describe('the cookbook’s recipes', () => {
  test.each([
    ['balloon_slime', 'Flies: can’t be blocked', '飞行：无法被阻挡'],
    [
      'pikeman',
      'On a hit, if the target is flying: deals 60 pure damage',
      '若目标处于飞行状态：对目标造成 60 点真实伤害',
    ],
    ['pikeman', 'Can hit flyers', '可攻击飞行单位'],
    ['arcanist', 'Deals magic damage', '造成魔法伤害'],
    ['rune_goblin', 'Resists 75% of magic damage', '抵抗 75% 的魔法伤害'],
    ['frost_witch', 'Aura: all enemies within 150 carry Frosted', '光环：周围 150 范围内所有敌人获得「Frosted」'],
    ['tax_collector', 'As each wave begins: earns 25 credits', '每波开始时：获得 25 金币'],
    ['gold_slime', 'Bounty: 40 credits', '赏金 40 金币'],
    ['mother_slime', 'On death: summons Droplet ×3', '死亡时：召唤 3 个「Droplet」'],
    ['pack_caller', 'Every 8s: summons Wolf ×2 · Takes 0.5s', '每 8 秒：召唤 2 个「恶狼」 · 0.5 秒后生效'],
    ['abjurer', 'applies Bubble to the nearest other ally within 200', '最近的一个其他友军施加「Bubble」'],
    ['bubble_goblin', '[Bubble] Absorbs 200 damage', '[Bubble] 吸收 200 点伤害'],
    ['shadow_wolf', 'Hidden: can’t be targeted', '隐身：'],
    ['thunderer', '80 / 40 / 20 magic damage to a chain of up to 3', '造成 80 / 40 / 20 点魔法伤害'],
    ['thunderer', 'starting from the target (leap range 120, each', '从目标起依次弹射到'],
    ['ogre_tyrant', 'When hurt, if it is below 30% health: gains Raging · Only once', '若自身生命低于 30%'],
    ['ogre_tyrant', 'Costs the keep 5 health', '城堡损失 5 点生命'],
    ['recruit', 'At level 4, can become: Marksman (60 credits), Fire Archer (50 credits)', 'Marksman（60 金币）、'],
    ['saboteur', 'all enemies within 50 (unless flying); leaves the field', '（飞行单位除外）'],
    ['saboteur', 'Leaves after 30s', '30 秒后离场'],
    ['blood_knight', 'heals itself for 50% of the damage dealt', '所造成伤害的 50%'],
    ['bouncer', 'Every 3 hits: pushes the target back by 120', '每命中 3 次：将目标击退 120'],
  ])('%s: %s', (id, en, zh) => {
    expect(figure(id).join('\n')).toContain(en);
    settings.language.value = 'zh';
    expect(figure(id).join('\n')).toContain(zh);
  });

  test('amounts and summons grow with their owner', () => {
    expect(figure('thunderer', 1.5).join()).toContain('120 / 60 / 30 magic damage');
    expect(figure('mother_slime', 2).join()).toContain('[Droplet] Health 160');
  });

  test('a trap explains what it summons, and what that does', () => {
    const facts = describePower(pack, pack.powers.lay_trap, PLAYER);
    expect(facts[0].text).toBe('Summons Saboteur ×1 near the aim point');
    expect(facts.flatMap(({ name }) => name ?? [])).toEqual(['Saboteur', 'Blow Up']);
  });
});

test.each([
  [
    { conditions: { other_hp_below: 0.25, lacks: 'State.Stunned', chance: 0.1, every: 2 }, steps: [] },
    'On a hit, unless it is stunned, if the target is below 25% health, with a chance of 10%, once every 2 times',
  ],
  [
    does('other', { kind: 'damage', amount: { base: 20, atk: 0.5, hpMax: 0.1 }, type: 'magic' }),
    'On a hit: deals 70 + 10% of their max health as magic damage to the target',
  ],
  [
    { trigger: 'kill', cooldown: 12.5, ...does('self', { kind: 'rage', rage: 4 }) },
    'On a kill: earns 4 Rage · Cooldown 12.5s',
  ],
  [
    {
      trigger: 'hurt',
      ...does(foes({ count: 2, by: 'weakest', except: 'other' }), { kind: 'dispel', status: 'bubble' }),
    },
    'When hurt: removes Bubble from the 2 weakest enemies on the map (not the attacker)',
  ],
  [
    { trigger: 'spawn', ...does(foes({ radius: 90 }), { kind: 'credits', credits: 1 }) },
    'On arrival: earns 1 credit for each of all enemies within 90',
  ],
  [
    { trigger: 'eclipse', conditions: { moon: 1 }, ...does('other', { kind: 'hex' }) },
    'On “eclipse”, if “moon” holds: uses “hex” on the target',
  ],
])('an action: %j', (fields, text) => {
  expect(action(fields)).toBe(text);
});

test('a power goes by its steps, and gives a formula until its caster is known', () => {
  const shot = { kind: 'shoot', projectile: 'arrow', amount: { atk: 2.5 } };
  const power = { ...pack.powers.bolt, damage: 999, radius: 999, delay: 0, cooldown: 0, ...does('pointer', shot) };
  expect(linesOf(describePower(pack, power, PLAYER))).toEqual([
    'Cast by your selected unit',
    'Shoots at the aim point for damage equal to 250% of its attack',
  ]);
  expect(describePower(pack, power, { ...PLAYER, atk: 40, damageType: 'magic' })[1].text).toContain('100 magic damage');
});

test('a charge multiplies damage, and a behaviour with no verbs says only what is known', () => {
  const base = { ...pack.powers.barrage, cooldown: 0, chargeFactor: 2, chargeTime: 3 };
  const blast = { ...base, ...does(foes(), { kind: 'damage', amount: { base: 30 } }) };
  expect(linesOf(describePower(pack, blast, PLAYER))[1]).toBe('Up to 60 damage after charging for 3s');
  expect(describePower(pack, { ...base, ...does(foes()) }, PLAYER)).toEqual([]);
});

test('a custom step is told in its own words and with its values, or else by its key', () => {
  const values = { below: 0.25, times: 2, curse: 'frosted' };
  const verb = { kind: 'custom', name: 'hex', values, references: { curse: 'status' }, description: { en: '' } };
  const description = { en: 'gives {to} {curse} {times} times under {below%}', zh: '{below%}：{to}' };
  const told = (fields) => action(does('other', { ...verb, ...fields }));
  expect(told({})).toBe('On a hit: uses “hex” on the target');
  expect(told({ description })).toBe('On a hit: gives the target Frosted 2 times under 25%');
  settings.language.value = 'zh';
  expect(told({ description })).toContain('25%：目标');
});

describe('a hero', () => {
  const hero = { ...pack.classes.pikeman, atk: 50, speed: 100, reviveTime: 15, restHeal: 0.04, powers: [] };
  const subject = newHeroSubject({ rules: { ...pack.rules, hero: { statsByLevel: [2] } } }, hero);
  const cast = (...steps) =>
    linesOf(describePower(pack, { ...pack.powers.lay_trap, usesHero: true, cooldown: 5, steps }, subject));
  const hit = { kind: 'damage', amount: { atk: 1.5 }, type: 'magic' };

  test('is on the players’ side although it walks, and says how it heals and returns', () => {
    expect(subject.side).toBe('player');
    expect(linesOf(describeFigure(pack, hero, subject))).toEqual(
      expect.arrayContaining(['Heals 4% a second with nobody to fight', expect.stringContaining('returns after 15s')]),
    );
  });

  test('is the self of its powers, which strike with its attack', () => {
    expect(cast({ to: foes({ radius: 90 }), verbs: [hit] })).toEqual([
      'Deals 150 magic damage to all enemies within 90 of your hero',
      'Cooldown 5s · Not while your hero is down',
    ]);
    expect(cast({ to: 'self', verbs: [{ kind: 'effect', status: 'bubble' }] })[0]).toBe('Applies Bubble to your hero');
  });

  test('has an area named once, however many steps in a row strike it', () => {
    const steps = [{}, {}, { has: 'State.Flying' }].map((more) => ({
      to: foes({ radius: 90, ...more }),
      verbs: [hit],
    }));
    expect(cast(...steps)[0].split('; ')).toEqual([
      'Deals 150 magic damage to all enemies within 90 of your hero',
      'deals 150 magic damage to them',
      'deals 150 magic damage to those that are flying',
    ]);
  });
});

test('a skill with no buff is only its steps', () => {
  const skill = {
    ...status('Mend', { duration: 5 }),
    cooldown: 9,
    ...does('self', { kind: 'heal', amount: { atk: 2 } }),
  };
  expect(linesOf(describeSkill(pack, { ...skill, hasBuff: false }, { ...PLAYER, atk: 35 }))).toEqual([
    'Restores 70 health to itself',
    'Cooldown 9s',
  ]);
});

test('a status counts its stacks', () => {
  const onPeriod = does('self', { kind: 'damage', amount: { base: 5 }, type: 'pure' }).steps;
  const rot = status('Rot', { multipliers: { damageTaken: 1.1 }, period: 2, onPeriod, maxStacks: 5 });
  expect(linesOf(describeStatus(pack, rot, PLAYER, 3))).toEqual([
    'Damage taken +30%',
    '15 damage every 2s',
    'Stacks up to 5 times',
  ]);
});

describe('the text is bounded', () => {
  const passesOn = (id, next) => status(id, { aura: { effect: next, who: 'foes', radius: 10 } });

  test('in a loop, where each status is explained once and from its own carrier’s side', () => {
    const statuses = { Yin: passesOn('Yin', 'Yang'), Yang: passesOn('Yang', 'Yin') };
    expect(linesOf(describeStatus({ ...pack, statuses }, statuses.Yin, PLAYER))).toEqual([
      'Aura: all enemies within 10 carry Yang',
      '[Yang] Aura: all defenders within 10 carry Yin',
    ]);
  });

  test('in a long line of statuses', () => {
    const statuses = Object.fromEntries(
      Array.from({ length: 5000 }, (_, n) => [`s${n}`, passesOn(`s${n}`, `s${n + 1}`)]),
    );
    const lines = linesOf(describeStatus({ ...pack, statuses }, statuses.s0, PLAYER));
    expect([lines.length, lines.at(-1)]).toEqual([MAX_MENTIONS + 2, '…and more']);
  });

  test('in an action of many steps', () => {
    const text = action({ steps: Array(1000).fill({ to: 'self', verbs: [{ kind: 'vanish' }] }) });
    expect(text).toMatch(/^On a hit: (leaves the field; ){8}…and more$/);
  });
});
