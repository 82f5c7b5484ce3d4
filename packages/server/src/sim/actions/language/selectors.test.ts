import { describe, expect, test } from 'vitest';
import { effect, enemy, unit, UNITS } from '../../testing/arena.ts';
import { allies, DUMMY, foes, jabEnemy, on, playerOf, pure, row } from '../../testing/language.ts';

const zap = (to) => on('spawn', pure(80, to));
const answer = (to) => on('hurt', pure(80, to));
const PRIORITIES = ['nearest', 'first', 'last', 'strongest', 'weakest'];
const ON_HIT = {
  ring: foes({ around: 'other', radius: 100 }),
  ring_but_other: foes({ around: 'other', radius: 100, except: 'other' }),
  next_to_other: foes({ around: 'other', except: 'other', count: 1 }),
  arc: foes({ around: 'other', except: 'other', radius: 100, count: 3, chain: 0.5 }),
};
const play = playerOf({
  actions: {
    unsaid: zap(undefined),
    answer_unsaid: answer(undefined),
    answer_self: answer('self'),
    answer_other: answer('other'),
    foes: zap(foes()),
    allies: zap(allies()),
    others: zap(allies({ except: 'self' })),
    near: zap(foes({ radius: 100 })),
    zero: zap(foes({ radius: 0 })),
    wet: zap(foes({ has: 'Wet' })),
    dry: zap(foes({ lacks: 'Wet' })),
    one_wet: zap(foes({ has: 'Wet', count: 1 })),
    two: zap(foes({ count: 2 })),
    strongest_near: zap(foes({ count: 1, by: 'strongest', radius: 100 })),
    ...Object.fromEntries(PRIORITIES.map((by) => [by, zap(foes({ count: 1, by }))])),
    chain: zap(foes({ radius: 100, count: 4, chain: 0.5 })),
    dry_chain: zap(foes({ radius: 100, count: 4, chain: 1, lacks: 'Wet' })),
    wet_chain: zap(foes({ radius: 100, count: 4, chain: 1, has: 'Wet' })),
    weak_chain: zap(foes({ radius: 100, count: 2, chain: 1, by: 'weakest' })),
    heal_chain: on('spawn', { heal: 80, to: allies({ except: 'self', radius: 100, count: 3, chain: 0.5 }) }),
  },
  action_data: {
    own: zap({ who: 'own_units' }),
    ...Object.fromEntries(Object.entries(ON_HIT).map(([id, to]) => [id, on('hit', pure(80, to))])),
  },
  status_data: { wet: { grants: ['Wet'] } },
  player_data: {
    own: { extends: 'statue', actions: ['own'] },
    ...Object.fromEntries(Object.keys(ON_HIT).map((id) => [id, { ...UNITS.bow, atk: 1, actions: [id] }])),
  },
  enemy_data: { soaked: { ...DUMMY, tags: ['Wet'] } },
});

const soaked = (x) => enemy(`${x}`, 'soaked', x);
const struck = (steps, seconds = 0, more = {}) =>
  play(seconds, steps, more).rows('damage', 'target', { amount: 80 }).flat();

describe('self and other', () => {
  test('the default is self where the trigger has no other', () => {
    expect(struck([...row(0), unit('u', 'unsaid', 0)])).toEqual(['u']);
  });

  test.each([
    ['answer_unsaid', 'jab'],
    ['answer_other', 'jab'],
    ['answer_self', 'e'],
  ])('where it has one, %s reaches %s', (type, target) => {
    expect(struck([enemy('e', type, 300), jabEnemy(0, 300)])).toEqual([target]);
  });
});

describe('who', () => {
  const crowd = [unit('mine', 'statue', 10), unit('theirs', 'statue', 20, { seat: 1 }), enemy('enemy', 'dummy', 30)];

  test.each([
    ['foes', ['enemy']],
    ['allies', ['me', 'mine', 'theirs']],
    ['own', ['me', 'mine']],
    ['others', ['mine', 'theirs']],
  ])("a unit's %s are %j", (type, targets) => {
    expect(struck([...crowd, unit('me', type, 0)]).toSorted()).toEqual(targets);
  });

  test.each([
    ['foes', ['mine', 'theirs']],
    ['allies', ['enemy', 'me']],
    ['others', ['enemy']],
  ])("an enemy's %s are %j", (type, targets) => {
    expect(struck([...crowd, enemy('me', type, 0)]).toSorted()).toEqual(targets);
  });
});

describe('around and radius', () => {
  test('the radius is around self, from centre to centre, and inclusive', () => {
    expect(struck([...row(199.99, 200, 400, 400.01), unit('u', 'near', 300)])).toEqual(['200', '400']);
  });

  test('the area is a circle', () => {
    expect(struck([...row(360, 361), unit('u', 'near', 300, { y: 120 })])).toEqual(['360']);
  });

  test.each(['zero', 'foes'])('a radius of 0, or none, is the whole map: %s', (type) => {
    expect(struck([...row(0, 1199), unit('u', type, 0)])).toEqual(['0', '1199']);
  });

  test('around other is centred on the other, and includes it', () => {
    expect(struck([unit('u', 'ring', 0), ...row(250, 350, 351)], 3)).toEqual(['250', '350']);
  });

  test('around other, nearest is nearest to the other', () => {
    const steps = [unit('u', 'next_to_other', 0), ...row(250, 300), enemy('by the owner', 'dummy', 10, { at: 2.2 })];
    expect(struck(steps, 3)).toEqual(['300']);
  });
});

describe('filters', () => {
  test('except leaves out the other', () => {
    expect(struck([unit('u', 'ring_but_other', 0), ...row(250, 350)], 3)).toEqual(['350']);
  });

  test("has and lacks go by a figure's tags and by its statuses'", () => {
    const steps = [...row(100, 200), soaked(300), effect(0, '200', 'wet')];
    expect(struck([...steps, unit('u', 'wet', 0)])).toEqual(['200', '300']);
    expect(struck([...steps, unit('u', 'dry', 0)])).toEqual(['100']);
  });

  test('those who are left out do not use up the count', () => {
    expect(struck([...row(100), soaked(200), soaked(300), unit('u', 'one_wet', 0)])).toEqual(['200']);
  });
});

describe('count and by', () => {
  test('count takes at most that many, the nearest by default', () => {
    expect(struck([...row(100, 450, 520), unit('u', 'two', 500)]).toSorted()).toEqual(['450', '520']);
    expect(struck([...row(100), unit('u', 'two', 500)])).toEqual(['100']);
  });

  test.each([
    ['nearest', 'middle'],
    ['first', 'front'],
    ['last', 'back'],
    ['strongest', 'tough'],
    ['weakest', 'frail'],
  ])('by %s takes the %s one', (by, target) => {
    const steps = [
      enemy('middle', 'dummy', 500, { hp: 500 }),
      // The lowest share of its HP, and the highest maximum, but neither the least nor the most HP now.
      enemy('front', 'post', 900, { hp: 600 }),
      enemy('back', 'dummy', 100, { hp: 500 }),
      enemy('tough', 'dummy', 300),
      enemy('frail', 'dummy', 700, { hp: 400 }),
    ];
    expect(struck([...steps, unit('u', by, 500)])).toEqual([target]);
  });

  test('first and last go by the distance left, not the distance walked', () => {
    // Start 6 is 300 px from the keep, and start 1 at least 600.
    const steps = [enemy('long', 'dummy', 200, { start: 1 }), enemy('short', 'dummy', 10, { start: 6 })];
    const targets = ['first', 'last'].map((by) => struck([...steps, unit('u', by, 0)], 0, { level: 2 }));
    expect(targets).toEqual([['short'], ['long']]);
  });

  test.each(PRIORITIES)('a tie by %s goes to the lower id', (by) => {
    expect(struck([enemy('a', 'dummy', 300), enemy('b', 'dummy', 300), unit('u', by, 0)])).toEqual(['a']);
  });

  test('a tie by HP goes to the lower id, not to the nearer', () => {
    expect(struck([...row(900, 100), unit('u', 'weakest', 0)])).toEqual(['900']);
  });

  test('by chooses among those in the radius', () => {
    expect(struck([...row(50), enemy('far', 'post', 101), unit('u', 'strongest_near', 0)])).toEqual(['50']);
  });
});

describe('chain', () => {
  const hops = (steps, seconds = 0) =>
    play(seconds, steps)
      .rows('damage', 'target amount')
      .map((hop) => hop.join(': '));

  test('seeks each target around the one before, with a share of its amount, up to count', () => {
    const steps = [...row(500, 400, 300, 200, 100), unit('u', 'chain', 0)];
    expect(hops(steps)).toEqual(['100: 80', '200: 40', '300: 20', '400: 10']);
  });

  test('ends at a gap wider than the radius', () => {
    expect(hops([...row(100, 200, 301), unit('u', 'chain', 0)])).toEqual(['100: 80', '200: 40']);
  });

  test('does not go back to one that is near only the owner', () => {
    expect(hops([...row(380, 210), unit('u', 'chain', 300)])).toEqual(['380: 80']);
  });

  test('never takes anyone twice', () => {
    expect(hops([...row(100, 110), unit('u', 'chain', 0)])).toEqual(['100: 80', '110: 40']);
  });

  test('goes on from one that it killed, with a share of the amount and not of the HP lost', () => {
    const steps = [enemy('100', 'dummy', 100, { hp: 2 }), ...row(200), unit('u', 'chain', 0)];
    expect(hops(steps)).toEqual(['100: 2', '200: 40']);
  });

  test('except holds on every hop', () => {
    expect(hops([unit('u', 'arc', 0), ...row(250, 260, 350)], 3)).toEqual(['250: 1', '260: 80', '350: 40']);
  });

  test('has and lacks hold on every hop', () => {
    const steps = [...row(10, 90), soaked(20), soaked(100)];
    expect(hops([...steps, unit('u', 'dry_chain', 0)])).toEqual(['10: 80', '90: 80']);
    expect(hops([...steps, unit('u', 'wet_chain', 0)])).toEqual(['20: 80', '100: 80']);
  });

  test('by chooses each hop', () => {
    const steps = [...row(100, 110), enemy('190', 'dummy', 190, { hp: 500 }), unit('u', 'weak_chain', 0)];
    expect(hops(steps)).toEqual(['100: 80', '190: 80']);
  });

  test('shares out healing too, and never comes back to an excepted self', () => {
    const friends = [10, 100].map((x) => unit(`${x}`, 'statue', x, { hp: 1 }));
    expect(play(0, [...friends, unit('u', 'heal_chain', 0, { hp: 1 })]).rows('heal', 'target amount')).toEqual([
      ['10', 80],
      ['100', 40],
    ]);
  });
});
