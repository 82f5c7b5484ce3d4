import { expect, test } from 'vitest';
import { party } from '../../../match/testing/party.ts';
import { hashWorld, restoreWorld, snapshotWorld } from '../../create-world.ts';
import { effect, enemy, start, unit } from '../../testing/arena.ts';
import { hero, heroPlayerOf, move, runTicks } from '../../testing/heroes.ts';
import { foes, on, pure } from '../../testing/language.ts';

const blast = pure(300, foes({ around: 'pointer', radius: 80 }));
const slow = { delay: 5, cooldown: 100 };
const play = heroPlayerOf({
  actions: {
    slam: on('ready', blast, { ...slow, signal: { radius: 80, at: foes({ radius: 500, by: 'weakest' }) } }),
    stamp: on('ready', blast, { ...slow, signal: { radius: 80 } }),
    chant: on('ready', pure(300, foes()), { ...slow, signal: { radius: 80 }, interrupt: { blows: 2, effect: 'mud' } }),
  },
  status_data: { rot: { period: 0.5, damage: 1 }, trance: { duration: 2, actions: ['chant'] } },
  power_data: {
    zap: { do: [pure(1, foes())] },
    dart: { behaviour: 'shot', projectile: 'arrow' },
    blight: { do: [{ effect: 'rot', to: foes() }] },
  },
});
const wounds = (run, source) => run.rows('damage', 't target', { source });

test('a signal lands after its delay, where its best target stood', () => {
  const run = play(6, [
    unit('far', 'statue', 700),
    unit('weak', 'statue', 300, { hp: 900 }),
    unit('beside', 'statue', 380),
    enemy('e', 'slam', 600),
  ]);
  expect(wounds(run, 'e')).toEqual([
    [5, 'weak'],
    [5, 'beside'],
  ]);
});

test('a hero that leaves the place is spared, and one that walks into it is not', () => {
  const heroes = [hero('h', 'scout', 300, { hp: 900 }), hero('late', 'scout', 100)];
  const run = play(6, [...heroes, enemy('e', 'slam', 600), move(1, 381), move(1, 220, 200, 'late')]);
  expect(wounds(run, 'e')).toEqual([[5, 'late']]);
});

test('it waits for somebody to aim at', () => {
  const run = play(8, [unit('u', 'statue', 99), enemy('e', 'slam', 600), unit('v', 'statue', 100, { at: 2 })]);
  expect(run.times('start', { action: 'Action.Slam' })).toEqual([2]);
});

test("without `at` the place is the owner's, and a `ready` action waits for somebody to be in it", () => {
  const run = play(8, [unit('u', 'statue', 519), enemy('e', 'stamp', 600), unit('v', 'statue', 520, { at: 2 })]);
  expect(wounds(run, 'e')).toEqual([[7, 'v']]);
});

test("a hero's blows interrupt it, give its owner the status, and begin its cooldown", () => {
  const run = play(20, [hero('h', 'archer', 500), enemy('e', 'chant', 600)]);
  const [, second] = run.times('damage', { source: 'h' });
  expect(run.rows('interrupt', 't source action')).toEqual([[second, 'e', 'Action.Chant']]);
  expect(run.times('start', { action: 'Effect.mud' })).toEqual([second]);
  expect(run.times('start', { action: 'Action.Chant' })).toEqual([0]);
  expect(wounds(run, 'e')).toEqual([]);
});

test.each([
  ['two powers', [start(1, 'Zap'), start(2, 'Zap')], [2]],
  // An arrow flies for 0.5 s.
  ['two powers that a unit shoots', [1, 2].map((at) => start(at, 'Dart', { name: 'u', x: 600, y: 200 })), [2.5]],
  ['one power', [start(1, 'Zap')], []],
  ["a unit's attacks", [unit('bow', 'bow', 500)], []],
  ["a power's periodic damage", [start(1, 'Blight')], []],
  ['a stun', [effect(3, 'e', 'stun')], [3]],
  ['a stun after it has landed', [effect(5.05, 'e', 'stun')], []],
])('whether it is interrupted by %s', (_, steps, times) => {
  const run = play(6, [unit('u', 'statue', 100), enemy('e', 'chant', 600), ...steps]);
  expect(run.times('interrupt')).toEqual(times);
  expect(run.times('damage', { target: 'u' })).toEqual(times.length > 0 ? [] : [5]);
});

test('one that ends with the status that lent it is not interrupted', () => {
  const run = play(6, [unit('u', 'statue', 100), enemy('e', 'dummy', 600), effect(0, 'e', 'trance')]);
  expect(run.times('stop', { action: 'Action.Chant' })).toEqual([2]);
  expect([run.times('interrupt'), run.times('start', { action: 'Effect.mud' })]).toEqual([[], []]);
});

test('blows do nothing to one that has no `interrupt`', () => {
  const run = play(6, [hero('h', 'archer', 500), enemy('e', 'slam', 600)]);
  expect(run.times('damage', { source: 'h' }).length).toBeGreaterThan(1);
  expect(wounds(run, 'e')).toEqual([[5, 'h']]);
});

test('a save in mid-signal goes on identically', () => {
  const { world } = play(2.5, [hero('h', 'archer', 500), enemy('e', 'chant', 600), enemy('f', 'slam', 900)]);
  const copy = restoreWorld(play.pack, snapshotWorld(world));
  for (const each of [world, copy]) runTicks(each, 2200);
  expect(hashWorld(copy)).toBe(hashWorld(world));
});

test('clients see its place and blows until it is stopped, and then a cue', () => {
  const game = party(['Ada'], { pack: play.pack, mode: 'practice' }).start();
  game.ask('Ada', 'spawnEnemy', { class: 'chant' });
  const chant = () => [...game.state().entities.values()].at(-1).actions.get('Action.Chant').toJSON();
  game.wait(1);
  game.ask('Ada', 'startAction', { action: 'Action.Zap' });
  expect(chant()).toMatchObject({ running: true, aimX: 0, aimY: 200, blows: 1 });
  game.ask('Ada', 'startAction', { action: 'Action.Zap' });
  expect(chant()).toMatchObject({ running: false });
  expect(chant().aimX).toBeUndefined();
  expect([...game.state().cues.values()].filter(({ kind }) => kind === 'interrupt')).toHaveLength(1);
});
