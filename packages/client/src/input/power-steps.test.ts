import { expect, test } from 'vitest';
import { settings } from '../storage/settings.ts';
import { powerSteps } from './power-steps.ts';

const step = (input, limit = -1, hold = -1) => ({ input, limit, hold });
const powers = {
  rally: { id: 'rally', keys: [step('KeyX'), step('KeyY', 0.25)], gamepad: [step('LT'), step('Y', 0.5)] },
  barrage: { id: 'barrage', keys: [step('KeyF', -1, 0.4)], gamepad: [step('RT', -1, 0.4)] },
  jab: { id: 'jab', keys: [step('KeyK'), step('KeyL', 0.25)], gamepad: [] },
  lunge: { id: 'lunge', keys: [step('KeyK', -1, 0.4)], gamepad: [] },
};

test.each([
  ['quick', 'keyboard', 'rally', powers.rally.keys],
  ['quick', 'gamepad', 'barrage', powers.barrage.gamepad],
  ['relaxed', 'keyboard', 'rally', [step('KeyX'), step('KeyY', 1.75)]],
  ['relaxed', 'gamepad', 'barrage', [step('RT')]],
  ['single', 'keyboard', 'rally', [step('KeyX')]],
  ['single', 'keyboard', 'barrage', [step('KeyF')]],
  ['single', 'gamepad', 'rally', [step('LT'), step('Y', 2)]],
  // These two share their first key, so they keep their full combos.
  ['single', 'keyboard', 'jab', [step('KeyK'), step('KeyL', 1.75)]],
  ['single', 'keyboard', 'lunge', powers.lunge.keys],
])('%s combos on a %s: %s', (style, on, id, expected) => {
  settings.combos.value = style;
  expect(powerSteps({ powers, heroes: {} }, powers[id], on)).toEqual(expected);
});
