import { describe, expect, test } from 'vitest';
import { commanderAt } from '../party.ts';
import { effect, enemy, unit } from '../testing/arena.ts';
import { amounts, carriers, fight, near, pack, posted, row, verbOf, victims } from '../testing/default-pack.ts';
import { inPlay } from '../testing/language.ts';

const { classes, statuses, enemyActions: actions } = pack;
const atkOf = (type) => classes[type].atk;
/** What an action's first verb of this kind is worth to a class. */
const shareOf = (type, action, kind = 'damage') => near(atkOf(type) * verbOf(actions[action], kind).amount.atk);
/** Plays until its nth attack has landed, and no longer. */
function attacks(count, type, steps, more = {}) {
  const all = [posted(type, 500, more), ...steps];
  const { atkInterval, projectile } = classes[type];
  const begun = fight(2 * atkInterval * count, all).times('start', { source: 'u', action: 'Action.Attack' })[count - 1];
  const flight = projectile ? pack.projectiles[projectile].flight.totalFlightTime : 0;
  return fight(begun + 0.45 + flight, all);
}
const incomeWith = (type) => commanderAt(fight(0, [posted(type)]).world, 0).commander.income - pack.rules.income;

test.each(Object.values(classes).flatMap(({ id, promotions }) => promotions.map((to) => [id, to])))(
  'a %s at the highest level becomes a %s, on the same kind of spot',
  (from, to) => {
    const run = fight(0.1, [
      posted(from, 500, { level: pack.rules.maxLevel }),
      { do: 'promote', name: 'u', class: to },
    ]);
    expect([run.pawn('u').blueprint, classes[to].type, classes[to].buyable]).toEqual([to, classes[from].type, false]);
  },
);

describe('attacks', () => {
  test.each(['fire_mage', 'frost_mage', 'paladin', 'sniper', 'stormcaller'])("the %s's ignore armour", (type) => {
    expect(amounts(attacks(1, type, row([470], 'armoured')))).toEqual([atkOf(type)]);
  });

  test.each([
    ['dragoon', true],
    ['archer', true],
    ['trapper', true],
    ['lancer', false],
    ['bombardier', false],
    ['mortar', false],
    ['sapper', false],
  ])('the %s attacks flyers: %s', (type, does) => {
    expect(amounts(fight(7, [posted(type), ...row([470], 'flyer')])).length > 0).toBe(does);
  });

  test.each(['fire_mage', 'bombardier', 'mortar'])("the %s's burst over a crowd", (type) => {
    const { splash } = pack.projectiles[classes[type].projectile];
    expect(victims(attacks(1, type, row([480, 480 - splash, 479 - splash])))).toEqual(['e0', 'e1']);
  });

  test.each([
    ['fire_mage', 'burning'],
    ['frost_mage', 'frostbitten'],
    ['sapper', 'cracked'],
    ['hexer', 'cursed'],
  ])("the %s's leave their victim %s", (type, status) => {
    expect(carriers(attacks(1, type, row([400])), status)).toEqual(['e0']);
  });

  test.each(['houndmaster', 'beastlord', 'trapper', 'falconer'])('the %s reveals the hidden nearby', (type) => {
    const run = fight(4, [posted(type), ...row([400, 100], 'hidden')]);
    expect([carriers(run, 'spotted'), victims(run)]).toEqual([['e0'], ['e0']]);
  });
});

describe('melee promotions', () => {
  test('the berserker cuts those around his victim, and heals', () => {
    const run = attacks(1, 'berserker', row([480, 450, 400]), { hp: 1 });
    expect(run.rows('damage', 'target amount')).toEqual([
      ['e0', atkOf('berserker')],
      ['e1', shareOf('berserker', 'cleave')],
    ]);
    expect(amounts(run, {}, 'heal')).toEqual([near(atkOf('berserker') * verbOf(actions.cleave, 'heal').amount.hpLost)]);
  });

  test("the slayer takes a share of full health, and less of a boss's", () => {
    const [giant, boss] = ['fell_giant', 'fell_boss'].map((id) => verbOf(actions[id], 'damage').amount.hpMax);
    const blows = ['post', 'king'].map((type) => amounts(attacks(1, 'slayer', row([480], type))));
    expect(blows).toEqual([giant, boss].map((share) => [atkOf('slayer'), near(share * pack.enemies.post.hp)]));
    expect(boss).toBeLessThan(giant);
  });

  test('the dragoon strikes a flyer twice and drags it, but not a walker', () => {
    const [air, foot] = ['flyer', 'post'].map((type) => attacks(1, 'dragoon', row([400], type)));
    expect([amounts(air), carriers(air, 'harpooned')]).toEqual([
      [atkOf('dragoon'), shareOf('dragoon', 'drag_down')],
      ['e0'],
    ]);
    expect([amounts(foot), carriers(foot, 'harpooned')]).toEqual([[atkOf('dragoon')], []]);
  });

  test('the lancer earns, the bannerman earns more, and the dragoon nothing', () => {
    const [lancer, bannerman, dragoon] = ['lancer', 'bannerman', 'dragoon'].map((type) => near(incomeWith(type)));
    expect([lancer, bannerman, dragoon]).toEqual([statuses.foraging.costRegen, statuses.tribute.costRegen, 0]);
    expect(bannerman).toBeGreaterThan(lancer);
  });

  test("the bannerman strengthens a teammate's unit nearby", () => {
    const run = fight(0.5, [
      posted('bannerman'),
      unit('friend', 'archer', 600, { seat: 1 }),
      unit('far', 'archer', 900),
    ]);
    expect(run.value('friend', 'AttackDamage')).toBeCloseTo(atkOf('archer') * statuses.emboldened.multipliers.atk);
    expect(run.value('far', 'AttackDamage')).toBe(atkOf('archer'));
  });

  test("the paladin's third blow heals him and his neighbours", () => {
    const steps = [...row([480]), unit('friend', 'statue', 600, { hp: 1 })];
    const healed = (count) => attacks(count, 'paladin', steps, { hp: 1 }).rows('heal', 'target amount');
    expect([healed(2), healed(3)]).toEqual([
      [],
      ['u', 'friend'].map((name) => [name, shareOf('paladin', 'holy_light', 'heal')]),
    ]);
  });

  test('the paladin resists magic', () => {
    const [first] = amounts(fight(5, [posted('paladin'), enemy('e', 'dark_witch', 350)]), { target: 'u' });
    expect(first).toBe(near(pack.enemies.dark_witch.atk * (1 - classes.paladin.res)));
  });

  test('the juggernaut holds more than a knight, and his third blow knocks back all but a boss', () => {
    const held = (type) => fight(0.2, [posted(type), ...row(Array(10).fill(480))]).times('block').length;
    expect([held('knight'), held('juggernaut')]).toEqual([classes.knight.block, classes.juggernaut.block]);
    expect(classes.juggernaut.block).toBeGreaterThan(classes.knight.block);
    const after = (type) => attacks(3, 'juggernaut', row([480], type)).pawn('e0').position.x;
    expect([after('post'), after('king')]).toEqual([480 - verbOf(actions.shove, 'push').distance, 480]);
  });
});

describe('ranged promotions', () => {
  test('the sniper picks the toughest from afar, and the mortar reaches across the map', () => {
    expect(
      victims(attacks(1, 'sniper', [enemy('weak', 'post', 480, { hp: 5000 }), enemy('tough', 'post', 120)])),
    ).toEqual(['tough']);
    expect(victims(attacks(1, 'mortar', row([0]), { x: 1150 }))).toEqual(['e0']);
  });

  test("the falconer's falcon strikes two more enemies, and every flyer that is hit", () => {
    expect(victims(fight(4, [posted('falconer'), ...row([480, 440, 420, 400])]))).toEqual(['e0', 'e1', 'e2']);
    expect(amounts(attacks(1, 'falconer', row([480], 'flyer')))).toEqual([
      atkOf('falconer'),
      shareOf('falconer', 'stoop'),
    ]);
  });

  test('the priestess heals everyone around her at once', () => {
    const run = fight(0.1, [
      posted('priestess'),
      ...[400, 600, 900].map((x) => unit(`at${x}`, 'statue', x, { hp: 1 })),
    ]);
    expect(run.rows('heal', 'target amount')).toEqual(
      ['at400', 'at600'].map((name) => [name, shareOf('priestess', 'moonlight', 'heal')]),
    );
  });

  test('the hexer heals nobody, and strips the wards beside her victim', () => {
    const run = attacks(1, 'hexer', [
      ...row([480, 440]),
      effect(0, 'e1', 'warded'),
      unit('friend', 'statue', 600, { hp: 1 }),
    ]);
    expect([run.times('heal'), run.rows('stop', 'source', { action: 'Effect.warded' })]).toEqual([[], [['e1']]]);
  });

  test("the pyromancer's burns pile up", () => {
    const burns = amounts(fight(8, [posted('pyromancer'), ...row([480])])).filter(
      (each) => each !== atkOf('pyromancer'),
    );
    const stack = verbOf({ steps: statuses.scorched.onPeriod }, 'damage').amount.base;
    expect([...new Set(burns)].slice(0, 3)).toEqual([stack, 2 * stack, 3 * stack]);
  });

  test("the pyromancer's victims explode", () => {
    const run = attacks(1, 'pyromancer', [enemy('frail', 'post', 480, { hp: 1 }), ...row([440])]);
    expect(amounts(run, { target: 'e0' }).sort()).toEqual(
      [atkOf('pyromancer'), shareOf('pyromancer', 'combust')].sort(),
    );
  });

  test("the conjurer's third fireball calls a spirit, which blocks", () => {
    const [before, after] = [2, 3].map((count) => attacks(count, 'conjurer', row([400])));
    expect([before, after].map((run) => inPlay(run.world, 'fire_spirit').length)).toEqual([0, 1]);
    expect(after.rows('block', 'target')).toEqual([['e0']]);
  });

  test('a fire spirit bursts as it is killed', () => {
    const run = fight(3, [posted('fire_spirit', 500, { hp: 1 }), enemy('e', 'slime', 480), ...row([550])]);
    expect(amounts(run, { target: 'e0' })).toEqual([shareOf('fire_spirit', 'flare_out')]);
  });

  test("the sapper's mine waits for a walker, cracks its armour and is gone", () => {
    const run = fight(4, [posted('sapper', 500, { y: -300 }), enemy('e', 'goblin', 350), ...row([500], 'flyer')]);
    const armour = pack.enemies.goblin.def * statuses.cracked.multipliers.def;
    expect(run.rows('damage', 'target amount')).toEqual([['e', near(atkOf('mine') - armour)]]);
    expect(inPlay(run.world, 'mine')).toEqual([]);
  });

  test('the cryomancer slows those nearby, and her third bolt freezes all but a boss', () => {
    expect(carriers(fight(0.3, [posted('cryomancer'), ...row([400, 100])]), 'numbed')).toEqual(['e0']);
    const frozen = (count, type) => carriers(attacks(count, 'cryomancer', row([400], type)), 'frozen');
    expect([frozen(2, 'post'), frozen(3, 'post'), frozen(3, 'king')]).toEqual([[], ['e0'], []]);
  });

  test("the stormcaller's bolt leaps to three more", () => {
    expect(victims(attacks(1, 'stormcaller', row([500, 400, 300, 200, 100])))).toEqual(['e0', 'e1', 'e2', 'e3']);
  });

  test('the beastlord keeps one bear on the road', () => {
    const bears = (seconds) =>
      inPlay(fight(seconds, [posted('beastlord')]).world, 'bear').map(({ position }) => position);
    expect([1, classes.bear.lifetime + 1].map(bears)).toEqual(Array(2).fill([{ x: 500, y: 200 }]));
  });

  test.each(['wolf', 'bat'])("the trapper's second net stops a %s", (type) => {
    expect(attacks(2, 'trapper', [enemy('e', type, 300, { level: 4 })]).value('e', 'MoveSpeed')).toBe(0);
  });

  test("the trapper's kills pay extra, but not those of summons", () => {
    const paid = (type) => amounts(attacks(1, 'trapper', [enemy('e', type, 400, { hp: 1 })]), {}, 'credits');
    expect([paid('slime'), paid('skeleton')]).toEqual([
      [pack.enemies.slime.bounty, verbOf(actions.pelts, 'credits').credits],
      [],
    ]);
  });
});

test.each([
  ['high_ground', 'Range', 'range'],
  ['ley_line', 'AttackDamage', 'atk'],
])("%s raises a unit's %s", (status, attribute, stat) => {
  const run = fight(30, [posted('archer'), effect(0, 'u', status)]);
  expect(run.value('u', attribute)).toBeCloseTo(classes.archer[stat] * statuses[status].multipliers[stat]);
  expect(run.value('u', attribute)).toBeGreaterThan(classes.archer[stat]);
});
