import { describe, expect, test } from 'vitest';
import { effect, enemy, start, unit } from '../testing/arena.ts';
import { amounts, carriers, fight, near, pack, posted, row, verbOf, victims } from '../testing/default-pack.ts';
import { hero, move } from '../testing/heroes.ts';
import { inPlay } from '../testing/language.ts';

const { classes, enemies, statuses, enemyActions: actions } = pack;
const WALL = unit('wall', 'wall', 500);
const firstBlow = (type, target) => amounts(fight(5, [posted(type), enemy('e', target, 400)]), { source: 'u' })[0];

describe('traits', () => {
  test.each(['bat', 'wyvern', 'whelp'])('a %s flies over a blocker', (type) => {
    const run = fight(3, [WALL, enemy('e', type, 440)]);
    expect([run.times('block'), run.value('e', 'MoveSpeed')]).toEqual([[], enemies[type].speed]);
  });

  test('an ironclad takes a tenth of an arrow, and all of a spell', () => {
    expect(['archer', 'frost_mage'].map((type) => firstBlow(type, 'ironclad'))).toEqual([
      near(classes.archer.atk / 10),
      classes.frost_mage.atk,
    ]);
  });

  test('a rune golem takes less of a spell than of a lighter arrow', () => {
    const { def, res } = enemies.rune_golem;
    const [arrow, spell] = ['archer', 'frost_mage'].map((type) => firstBlow(type, 'rune_golem'));
    expect([arrow, spell]).toEqual([classes.archer.atk - def, near(classes.frost_mage.atk * (1 - res))]);
    expect(spell).toBeLessThan(arrow);
  });

  test('a wolf sprints when first hurt, and a boar dashes past one blocker only', () => {
    expect(
      fight(9, [posted('archer'), WALL, enemy('e', 'wolf', 300)]).times('start', { action: 'Effect.sprint' }),
    ).toHaveLength(1);
    const run = fight(6, [WALL, unit('second', 'wall', 750), enemy('e', 'boar', 440)]);
    expect(['block', 'release'].map((event) => run.rows(event, 'source').flat())).toEqual([
      ['wall', 'second'],
      ['wall'],
    ]);
  });

  test.each(['raider', 'dark_witch', 'necromancer', 'lich'])('a %s shoots from afar', (type) => {
    expect(victims(fight(5, [unit('u', 'statue', 500, { y: 100 }), enemy('e', type, 380)]), 'e')).toEqual(['u']);
  });

  test('a shade is not shot, and stabs its blocker and slips past, unless it is revealed', () => {
    const steps = [WALL, posted('archer'), enemy('e', 'shade', 400, { level: 4 })];
    const unseen = fight(3, steps);
    const stab = near(unseen.value('e', 'AttackDamage') * verbOf(actions.ambush, 'damage').amount.atk);
    expect([victims(unseen), amounts(unseen, { source: 'e' }), unseen.times('release').length]).toEqual([
      [],
      [stab],
      1,
    ]);
    const seen = fight(3, [...steps, effect(0, 'e', 'spotted')]);
    expect([victims(seen), seen.times('block').length, seen.times('release')]).toEqual([['e'], 1, []]);
  });

  test('a shaman mends those around it, but not the cursed', () => {
    const hurt = ['friend', 'hexed'].map((name) => enemy(name, 'post', 450, { hp: 1 }));
    const run = fight(1, [...hurt, effect(0, 'hexed', 'cursed'), enemy('e', 'shaman', 400)]);
    expect(run.rows('heal', 'target amount')).toEqual([
      ['friend', near(enemies.shaman.atk * verbOf(actions.mend, 'heal').amount.atk)],
    ]);
  });

  test('a necromancer that is held keeps raising skeletons, which crumble and so never pile up', () => {
    const run = fight(100, [WALL, enemy('e', 'necromancer', 480)]);
    const { count } = verbOf(actions.raise_dead, 'summon');
    const most = count * Math.ceil(enemies.skeleton.lifetime / actions.raise_dead.cooldown);
    expect(run.times('spawn', { class: 'skeleton' }).length).toBeGreaterThan(2 * most);
    expect(inPlay(run.world, 'skeleton').length).toBeLessThanOrEqual(most);
  });

  test('what is summoned again and again pays no bounty', () => {
    const repeated = Object.values(actions).filter(({ once, trigger }) => !once && trigger !== 'death');
    const summoned = repeated.flatMap((action) => enemies[verbOf(action, 'summon')?.figure] ?? []);
    expect(new Set(summoned.map(({ bounty }) => bounty))).toEqual(new Set([0]));
  });

  test('a great slime bursts into four slimelets, which do not split', () => {
    const run = fight(30, [posted('berserker'), WALL, enemy('e', 'great_slime', 480, { hp: 1 })]);
    expect([run.times('spawn', { class: 'slimelet' }).length, run.end.kills]).toEqual([4, 5]);
  });

  test.each([
    ['drummer', 'hastened'],
    ['shield_bearer', 'warded'],
  ])('a %s leaves itself and its neighbours %s', (type, status) => {
    expect(carriers(fight(1, [...row([450, 100]), enemy('e', type, 400)]), status)).toEqual(['e', 'e0']);
  });

  test('a broken ward comes back, unless its bearer is cursed', () => {
    const steps = [
      WALL,
      posted('sniper', 500, { level: 4 }),
      enemy('e', 'shield_bearer', 480, { level: 4, rarity: 5 }),
    ];
    const wards = (more) => fight(8, [...steps, ...more]).times('start', { action: 'Effect.warded' }).length;
    expect([wards([]), wards([effect(5, 'e', 'cursed')])]).toEqual([2, 1]);
  });

  test('a troll heals, unless it is burning or cursed', () => {
    const healed = (...ills) =>
      amounts(fight(1, [enemy('e', 'troll', 0, { hp: 100 }), ...ills.map((id) => effect(0, 'e', id))]), {}, 'heal');
    expect(healed()).toEqual([near(enemies.troll.hp * verbOf(actions.regrow, 'heal').amount.hpMax)]);
    expect(['burning', 'scorched', 'cursed'].flatMap((id) => healed(id))).toEqual([]);
  });

  test('a powder imp blows up among its blockers, and pays nothing', () => {
    const run = fight(3, [
      WALL,
      unit('beside', 'statue', 540),
      unit('far', 'statue', 700),
      enemy('e', 'powder_imp', 440),
    ]);
    const blast = enemies.powder_imp.atk * verbOf(actions.powder_keg, 'damage').amount.atk;
    expect(run.rows('damage', 'target', { amount: blast }).flat()).toEqual(['wall', 'beside']);
    expect([run.rows('vanish', 'target'), run.times('credits')]).toEqual([[['e']], []]);
  });
});

describe.each([
  {
    boss: 'ogre',
    dodged: 'boulder',
    stopped: 'stomp',
    calls: [{ goblin: 3 }, { wolf: 4 }, {}],
    gains: [[], ['hastened'], ['enraged']],
  },
  {
    boss: 'lich',
    dodged: 'ice_tomb',
    stopped: 'soul_harvest',
    calls: [{ skeleton: 6 }, {}, { ironclad: 2, shade: 2 }],
    gains: [[], ['bone_armour'], []],
  },
  {
    boss: 'dragon',
    dodged: 'fire_breath',
    stopped: 'firestorm',
    calls: [{ whelp: 4 }, { whelp: 3 }, {}],
    gains: [[], ['airborne'], ['enraged']],
  },
])('the $boss', ({ boss, dodged, stopped, calls, gains }) => {
  const phases = enemies[boss].actions.filter((id) => actions[id].once);
  /** The boss stands still, and has no attack but this action. */
  const only = (id) => ({
    pack: {
      ...pack,
      enemies: { ...enemies, [boss]: { ...enemies[boss], actions: [id], speed: 0, atkInterval: 1000 } },
    },
  });

  test('has three phases, and gives time to answer both of its attacks', () => {
    expect(enemies[boss].actions.toSorted()).toEqual([dodged, stopped, ...phases].toSorted());
    expect(phases).toHaveLength(3);
    for (const id of [dodged, stopped]) expect(actions[id].delay).toSatisfy((delay) => delay >= 1.8 && delay <= 3);
  });

  test.each([0, 1, 2])('begins phase %d once, under its share of HP', (index) => {
    const share = 0.75 - 0.25 * index;
    const burn = (hp) => fight(2.5, [enemy('e', boss, 400, { hp }), effect(0, 'e', 'burning')], only(phases[index]));
    const [above, below] = [share + 0.01, share].map((each) => burn(each * enemies[boss].hp));
    const starts = (run) => run.times('start', { action: actions[phases[index]].tag }).length;
    expect([starts(above), starts(below)]).toEqual([0, 1]);
    const called = Object.entries(calls[index]).flatMap(([id, count]) => Array(count).fill(id));
    expect(below.rows('spawn', 'class').flat()).toEqual([boss, ...called]);
    for (const status of gains[index]) expect(carriers(below, status)).toContain('e');
  });

  test(`aims ${dodged} at a hero, who loses much by staying and nothing by walking off`, () => {
    const { delay } = actions[dodged];
    const lost = (...orders) =>
      amounts(fight(delay + 0.2, [hero('h', 'engineer', 600), enemy('e', boss, 300), ...orders], only(dodged)), {
        target: 'h',
      });
    expect(lost()).toEqual([near(pack.heroes.engineer.hp * verbOf(actions[dodged], 'damage').amount.hpMax)]);
    // The slowest hero, after the time that a person needs.
    expect(lost(move(0.8, 900))).toEqual([]);
  });

  test(`hurts the line with ${stopped}, unless a hero's blows stagger it first`, () => {
    const steps = [unit('u', 'statue', 500), enemy('e', boss, 400), effect(0, 'e', 'burning')];
    const play = (...more) => fight(1.2 + actions[stopped].delay, [...steps, ...more], only(stopped));
    const [ignored, answered] = [play(), play(hero('h', 'duellist', 430))];
    expect([victims(ignored, 'e').includes('u'), carriers(ignored, 'staggered')]).toEqual([true, []]);
    expect([victims(answered, 'e').includes('u'), carriers(answered, 'staggered')]).toEqual([false, ['e']]);
  });

  test(`loses ${stopped} to a knight's shield bash`, () => {
    const { cooldown } = pack.skills[classes.knight.skill];
    const at = cooldown / 2;
    const steps = [posted('knight'), enemy('e', boss, 440, { at }), effect(at, 'e', 'burning')];
    const isHurt = (...more) => victims(fight(at + 4.2, [...steps, ...more], only(stopped)), 'e').includes('u');
    expect([isHurt(), isHurt(start(at + 2, 'Skill', { name: 'u' }))]).toEqual([true, false]);
  });
});

test("the lich's harvest heals it unless it is cursed, and raises four skeletons", () => {
  const steps = [enemy('e', 'lich', 100, { hp: 0.9 * enemies.lich.hp }), effect(0, 'e', 'burning')];
  const [plain, cursed] = [[], [effect(2, 'e', 'cursed')]].map((more) => fight(4.2, [...steps, ...more]));
  const healed = near(enemies.lich.hp * verbOf(actions.soul_harvest, 'heal').amount.hpMax);
  expect([plain, cursed].map((run) => amounts(run, {}, 'heal'))).toEqual([[healed], []]);
  expect(inPlay(plain.world, 'skeleton')).toHaveLength(4);
});

test('the dragon can be blocked, flies out of the block, and lands before the next', () => {
  const { duration, multipliers } = statuses.airborne;
  const beyond = 540 + enemies.dragon.speed * multipliers.speed * duration;
  const steps = [WALL, unit('second', 'wall', beyond), enemy('e', 'dragon', 480), effect(4, 'e', 'airborne')];
  const run = fight(24, steps);
  expect([run.rows('block', 'source').flat(), run.rows('release', 'source').flat()]).toEqual([
    ['wall', 'second'],
    ['wall'],
  ]);
});
