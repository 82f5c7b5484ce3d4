import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { effect, enemy, start, unit, UNITS } from '../../testing/arena.ts';
import { allies, foes, inPlay, jabEnemy, on, playerOf, pure, STATUE } from '../../testing/language.ts';

// The example in docs/abilities.md, and what that page says of the less obvious combinations.

const page = readFileSync(new URL('../../../../../../docs/abilities.md', import.meta.url), 'utf8');
const play = playerOf({
  actions: {
    ...JSON.parse(page.match(/```json\n(.*?)```/s)[1]),
    barrel: on('death', pure(100, allies({ radius: 5 }))),
    slow_sting: on('hurt', pure(7), { delay: 1 }),
    return_fire: on('hurt', { shoot: 'arrow' }),
  },
  action_data: {
    trophy: on('kill', { credits: 1 }),
    head_tax: on('spawn', { credits: 1, to: foes() }),
    haunt: on('death', { summon: 'wall' }),
    tomb: on('death', { summon: 'statue', to: 'self' }),
    twitch: on('ready', pure(7), { once: true }),
  },
  power_data: { smite: { do: [pure(100, foes())] }, ballista: { do: [{ shoot: 'arrow', damage: 5 }] } },
  status_data: {
    half: { damage_taken: 0.5 },
    other_half: { damage_taken: 0.5 },
    bubble: { shield: 60, max_stacks: 3 },
    bubbling: { aura: { effect: 'bubble', who: 'allies' } },
    twitchy: { duration: 0.5, actions: ['twitch'] },
  },
  player_data: {
    arsonist: { ...UNITS.guard, on_hit: ['burning'], actions: ['trophy'] },
    taxman: { ...STATUE, actions: ['head_tax'] },
    ghost: { ...STATUE, hp: 1, actions: ['haunt', 'tomb'] },
  },
});
const dummy = enemy('e', 'dummy', 300);
const lost = (...steps) =>
  play(2, [dummy, ...steps])
    .rows('damage', 'amount')
    .flat();

test('the example stuns the two nearest foes under half health, at most every 10 s', () => {
  const run = play(13, [
    unit('u', 'lash_out', 300, { hp: 600 }),
    enemy('further', 'dummy', 310),
    ...[1, 2, 11, 12.5].map((at) => enemy(`at ${at}`, 'jab', 300, { at })),
  ]);
  expect(run.times('start', { action: 'Action.LashOut' })).toEqual([2, 12.5]);
  expect(run.rows('start', 'source', { action: 'Effect.stun', t: 2 })).toEqual([['at 1'], ['at 2']]);
});

test('a kill by a status counts for whoever gave it', () => {
  expect(play(3, [unit('u', 'arsonist', 320), { ...dummy, hp: 105 }]).times('credits')).toEqual([2.7]);
});

test('an action does not start again during its delay', () => {
  const run = play(3, [enemy('e', 'slow_sting', 300), jabEnemy(0, 300), unit('u', 'jab', 300, { at: 0.5 })]);
  expect(run.times('damage', { amount: 7 })).toEqual([1]);
});

test("shoot without damage has the owner's attack power", () => {
  const run = play(1, [enemy('e', 'return_fire', 300), jabEnemy(0, 300)]);
  expect(run.rows('damage', 't amount', { source: 'e' })).toEqual([[0.5, 100]]);
});

test('a power shoots from the keep, so it meets the enemy nearest the keep first', () => {
  const run = play(1, [dummy, enemy('ahead', 'dummy', 900), start(0, 'Ballista', { x: 300, y: 200 })]);
  expect(run.rows('damage', 'target')).toEqual([['ahead']]);
});

test('credits with a selector pay for each target', () => {
  expect(play(0, [dummy, enemy('f', 'dummy'), unit('u', 'taxman', 0)]).rows('credits', 'amount')).toEqual([[1], [1]]);
});

test("a unit's death summon appears at its killer, unless it goes to self", () => {
  const { world } = play(3, [unit('u', 'ghost', 250), enemy('e', 'caster')]);
  expect(['wall', 'statue'].map((type) => inPlay(world, type)[0].position.x)).toEqual([120, 250]);
});

test('two statuses that halve damage stop all of it', () => {
  expect(lost(effect(0, 'e', 'half'), start(1, 'Smite'), effect(1, 'e', 'other_half'), start(2, 'Smite'))).toEqual([
    50,
  ]);
});

test('stacks add nothing to a shield', () => {
  expect(lost(effect(0, 'e', 'bubble'), effect(0, 'e', 'bubble'), start(1, 'Smite'))).toEqual([40]);
});

test('an aura gives a broken shield back', () => {
  expect(lost(effect(0, 'e', 'bubbling'), start(1, 'Smite'), start(1.25, 'Smite'))).toEqual([40, 40]);
});

test('once starts afresh each time that a status lends the action', () => {
  expect(lost(effect(0, 'e', 'twitchy'), effect(1, 'e', 'twitchy'))).toEqual([7, 7]);
});

test('a row of figures that blow each other up goes on to its end, though it is longer than chains can nest', () => {
  const barrels = Array.from({ length: 220 }, (_, n) => enemy(`e${n}`, 'barrel', 5 * n, { hp: 1 }));
  expect(play(0, [...barrels, jabEnemy(0, 0)]).end.kills).toBe(220);
});
