import { describe, expect, test } from 'vitest';
import { enemy, start, unit } from '../testing/arena.ts';
import { amounts, carriers, fight, near, pack, posted, row, verbOf, victims } from '../testing/default-pack.ts';
import { inPlay } from '../testing/language.ts';

const owners = Object.values(pack.classes).filter(
  ({ promotions, tags }) => promotions.length > 0 || tags.includes('Promoted'),
);
const skillOf = (type) => pack.skills[pack.classes[type].skill];
/** What the first step of this kind is worth to its owner. */
const powerOf = (type, kind) => near(pack.classes[type].atk * verbOf(skillOf(type), kind).amount.atk);

/** Its units have nothing but their skills, and these are charged at once. */
const skillsOnly = {
  ...pack,
  classes: Object.fromEntries(
    Object.entries(pack.classes).map(([id, each]) => [
      id,
      each.skill ? { ...each, actions: [], effects: [], block: 0, atkInterval: 1000 } : each,
    ]),
  ),
  skills: Object.fromEntries(Object.entries(pack.skills).map(([id, skill]) => [id, { ...skill, cooldown: 0 }])),
};

function use(type, steps, seconds = 1.8) {
  const run = fight(seconds, [posted(type), ...steps, start(0.1, 'Skill', { name: 'u' })], { pack: skillsOnly });
  expect(run.times('refused', { source: 'u' })).toEqual([]);
  return run;
}
const xOf = (run, name) => run.pawn(name).position.x;
const CROWD = [
  enemy('foot', 'post', 460),
  enemy('air', 'flyer', 460),
  enemy('boss', 'king', 460),
  enemy('far', 'post', 0),
];

test('every class and promotion has a skill of its own, with steps, a visual and an icon', () => {
  expect(new Set(owners.map(({ skill }) => skill)).size).toBe(owners.length);
  for (const { id } of owners) {
    const { steps, hasBuff, passive, visual, icon } = skillOf(id);
    expect([steps.length > 0, hasBuff, passive, visual in pack.visuals, icon in pack.visuals], id).toEqual([
      true,
      false,
      false,
      true,
      true,
    ]);
  }
});

describe('a skill that strikes around its owner', () => {
  const [GROUND, ALL] = [
    ['boss', 'foot'],
    ['air', 'boss', 'foot'],
  ];

  test.each([
    ['warrior', GROUND],
    ['berserker', GROUND],
    ['knight', GROUND],
    ['juggernaut', GROUND],
    ['lancer', ALL],
    ['paladin', ALL],
    ['frost_mage', ALL],
    ['cryomancer', ALL],
    ['trapper', ALL],
  ])("the %s's reaches %j", (type, names) => {
    expect(use(type, CROWD).rows('damage', 'target amount').sort()).toEqual(
      names.map((name) => [name, powerOf(type, 'damage')]),
    );
  });

  test.each([
    ['knight', 'stun', GROUND],
    ['juggernaut', 'stun', GROUND],
    ['frost_mage', 'frozen', ['air', 'foot']],
    ['cryomancer', 'frozen', ['air', 'foot']],
    ['cryomancer', 'chilled', ALL],
    ['trapper', 'netted', ['air', 'foot']],
    ['hexer', 'cursed', ALL],
    ['dragoon', 'harpooned', ['air']],
  ])("the %s's gives %s to %j", (type, status, names) => {
    expect(carriers(use(type, CROWD), status)).toEqual(names);
  });

  test.each([
    ['lancer', ['air', 'foot']],
    ['juggernaut', GROUND],
  ])("the %s's throws back %j", (type, names) => {
    const run = use(type, CROWD);
    const { distance } = verbOf(skillOf(type), 'push');
    expect(ALL.map((name) => xOf(run, name))).toEqual(ALL.map((name) => 460 - (names.includes(name) ? distance : 0)));
  });

  test("the hexer's strips a ward, and then hurts its cursed bearer", () => {
    const run = use('hexer', [...row([460]), { do: 'effect', at: 0, name: 'e0', effect: 'warded' }]);
    expect(amounts(run)).toEqual([near(powerOf('hexer', 'damage') * pack.statuses.cursed.multipliers.damageTaken)]);
  });
});

describe('a skill that picks its targets', () => {
  const crowd = row(Array.from({ length: 12 }, (_, index) => 400 + 15 * index));
  const frail = (name, x) => enemy(name, 'post', x, { hp: 5000 });

  test.each([
    ['archer', 5],
    ['falconer', 8],
    ['dragoon', 3],
  ])("the %s's shoots %d", (type, count) => {
    const run = use(type, crowd);
    expect([amounts(run), victims(run).length]).toEqual([Array(count).fill(powerOf(type, 'shoot')), count]);
  });

  test("the stormcaller's leaps through ten, and weakens", () => {
    const { chain } = skillOf('stormcaller').steps[0].to;
    const leaps = Array.from({ length: 10 }, (_, hop) => near(powerOf('stormcaller', 'damage') * chain ** hop));
    expect(amounts(use('stormcaller', crowd))).toEqual(leaps);
  });

  test("the slayer's goes through the armour of the toughest", () => {
    const run = use('slayer', [frail('weak', 480), enemy('tough', 'armoured', 460)]);
    expect(run.rows('damage', 'target amount')).toEqual([['tough', powerOf('slayer', 'damage')]]);
  });

  test("the sniper's pierces whoever stands before the toughest", () => {
    const steps = [
      unit('u', 'sniper', 500),
      frail('before', 300),
      frail('behind', 650),
      enemy('tough', 'armoured', 200),
    ];
    const run = fight(1, [...steps, start(0.1, 'Skill', { name: 'u' })], { pack: skillsOnly });
    expect(run.rows('damage', 'target amount')).toEqual(
      ['before', 'tough'].map((name) => [name, powerOf('sniper', 'shoot')]),
    );
  });

  test("the fire mage's meteor hits the toughest, and those around it", () => {
    const run = use('fire_mage', [enemy('tough', 'armoured', 400), frail('beside', 450), frail('apart', 600)]);
    expect(run.rows('damage', 'target amount')).toEqual(
      ['tough', 'beside'].map((name) => [name, powerOf('fire_mage', 'shoot')]),
    );
  });

  test.each(['pyromancer', 'bombardier', 'mortar'])("the %s's lands three blasts", (type) => {
    const run = use(type, row([330, 500, 670]));
    for (const name of ['e0', 'e1', 'e2']) expect(amounts(run, { target: name })).toEqual([powerOf(type, 'shoot')]);
  });

  test.each(['bombardier', 'mortar', 'houndmaster', 'beastlord', 'conjurer', 'sapper'])(
    "the %s's is not aimed at flyers",
    (type) => {
      const run = use(type, row([460], 'flyer'));
      expect([amounts(run), run.times('spawn').length]).toEqual([[], 2]);
    },
  );

  test.each([
    ['houndmaster', 'hound', [600, 600]],
    ['beastlord', 'hound', [600, 500, 400]],
    ['conjurer', 'fire_spirit', [600, 500]],
  ])("the %s's blocks the leaders with a %s at %j", (type, summon, places) => {
    const run = use(type, row([350, 400, 500, 600]), 0.3);
    expect(inPlay(run.world, summon).map(({ position }) => position.x)).toEqual(places);
    expect(run.rows('block', 'target').flat()).toEqual(expect.arrayContaining(['e3']));
  });

  test("the sapper's mines go off under the two leaders", () => {
    const run = use('sapper', row([350, 500, 650]));
    expect(run.rows('damage', 'target amount').sort()).toEqual(
      ['e1', 'e2'].map((name) => [name, pack.classes.mine.atk]),
    );
  });
});

describe('a skill for the defenders', () => {
  const friends = [unit('friend', 'statue', 560, { hp: 1, seat: 1 }), unit('far', 'statue', 900, { hp: 1 })];

  test.each(['witch', 'paladin'])("the %s's heals those nearby, a teammate's too", (type) => {
    expect(use(type, friends).rows('heal', 'target amount')).toEqual([['friend', powerOf(type, 'heal')]]);
  });

  test("the bannerman's rallies them", () => {
    expect(carriers(use('bannerman', friends), 'rally')).toEqual(['friend', 'u']);
  });

  test("the priestess's shields and cleanses them", () => {
    const ills = ['stun', 'slow', 'burning'];
    const run = use(
      'priestess',
      [...friends, ...ills.map((effect) => ({ do: 'effect', at: 0, name: 'friend', effect }))],
      0.2,
    );
    expect(carriers(run, 'moon_shield')).toEqual(['friend', 'u']);
    expect(run.rows('stop', 'action', { source: 'friend' }).flat()).toEqual(ills.map((id) => `Effect.${id}`));
  });
});
