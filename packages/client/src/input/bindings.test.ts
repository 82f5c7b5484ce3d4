import { beforeEach, expect, test } from 'vitest';
import { commandSlot, isKeyTaken, keyOf, powerKeys, powerSlots, rebind, resetKeys } from './bindings.ts';

const rally = {
  id: 'rally',
  keys: [
    { input: 'KeyX', limit: -1, hold: -1 },
    { input: 'KeyY', limit: 0.2, hold: -1 },
  ],
};
const pack = { powers: { rally } };

beforeEach(resetKeys);

test('a rebound step of a combo keeps its timing', () => {
  rebind(pack, powerSlots(rally)[1], 'KeyZ');
  expect(powerKeys(rally)).toEqual([rally.keys[0], { input: 'KeyZ', limit: 0.2, hold: -1 }]);
});

test('taking a key that is in use swaps the two', () => {
  rebind(pack, commandSlot('skill'), 'KeyX');
  expect(keyOf(commandSlot('skill'))).toBe('KeyX');
  expect(powerKeys(rally)[0].input).toBe('KeyS');
});

test('a pack’s combo keeps a command’s default key, and the command can be moved', () => {
  const ward = { id: 'ward', keys: [{ input: 'KeyW', limit: -1, hold: -1 }] };
  const clashing = { powers: { ward } };
  expect([isKeyTaken(pack, 'promote'), isKeyTaken(clashing, 'promote')]).toEqual([false, true]);
  rebind(clashing, commandSlot('promote'), 'KeyZ');
  expect([isKeyTaken(clashing, 'promote'), powerKeys(ward)[0].input]).toEqual([false, 'KeyW']);
});
