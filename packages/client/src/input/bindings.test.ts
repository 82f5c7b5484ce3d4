import { beforeEach, expect, test } from 'vitest';
import { commandSlot, isKeyTaken, keyOf, powerKeys, powerSlots, rebind, resetKeys } from './bindings.ts';

const rally = {
  id: 'rally',
  keys: [
    { input: 'KeyX', limit: -1, hold: -1 },
    { input: 'KeyY', limit: 0.2, hold: -1 },
  ],
};
const pack = { powers: { rally }, heroes: {} };

beforeEach(resetKeys);

test('a rebound step of a combo keeps its timing', () => {
  rebind(pack, powerSlots(pack, rally)[1], 'KeyZ');
  expect(powerKeys(pack, rally)).toEqual([rally.keys[0], { input: 'KeyZ', limit: 0.2, hold: -1 }]);
});

test('taking a key that is in use swaps the two', () => {
  rebind(pack, commandSlot('skill'), 'KeyX');
  expect(keyOf(commandSlot('skill'))).toBe('KeyX');
  expect(powerKeys(pack, rally)[0].input).toBe('KeyS');
});

test('a pack’s combo keeps a command’s default key, and the command can be moved', () => {
  const ward = { id: 'ward', keys: [{ input: 'KeyW', limit: -1, hold: -1 }] };
  const clashing = { powers: { ward }, heroes: {} };
  expect([isKeyTaken(pack, 'promote'), isKeyTaken(clashing, 'promote')]).toEqual([false, true]);
  rebind(clashing, commandSlot('promote'), 'KeyZ');
  expect([isKeyTaken(clashing, 'promote'), powerKeys(clashing, ward)[0].input]).toEqual([false, 'KeyW']);
});

test('a key chosen for one hero’s power holds for another hero’s with the same combo', () => {
  const riposte = { ...rally, id: 'riposte' };
  const heroes = { captain: { powers: ['rally'] }, duellist: { powers: ['riposte'] } };
  const withHeroes = { powers: { rally, riposte }, heroes };
  // The first was chosen in a pack without heroes.
  rebind(pack, powerSlots(pack, rally)[0], 'F1');
  rebind(withHeroes, powerSlots(withHeroes, riposte)[1], 'F2');
  for (const power of [rally, riposte])
    expect(powerKeys(withHeroes, power).map(({ input }) => input)).toEqual(['F1', 'F2']);
});
