import { expect, test } from 'vitest';
import { phasesOf } from './boss-phases.ts';

const below = (tag, share, fields) => ({ tag, trigger: 'hurt', conditions: { hp_below: share }, ...fields });
const pack = {
  statuses: { crowned: { actions: ['rage'] } },
  enemyActions: {
    guard: below('Guard', 0.6, { once: true }),
    shout: below('Shout', 0.6),
    rage: below('Rage', 0.3),
    burst: below('Burst', 0.1, { trigger: 'death' }),
    stomp: { tag: 'Stomp', trigger: 'ready', conditions: {} },
  },
};
const boss = { actions: ['stomp', 'burst', 'guard', 'shout'], effects: ['crowned'] };
const at = (health, actions = []) => phasesOf(pack, boss, { health, healthMax: 1000, actions: new Map(actions) });

test('each threshold that a living boss can pass begins a phase, strictly below it', () => {
  expect(at(1000).thresholds).toEqual([0.6, 0.3]);
  expect([1000, 600, 599, 300, 299, 1].map((health) => at(health).phase)).toEqual([1, 1, 2, 2, 3, 3]);
});

test('healing leaves a phase, unless its action fires only once and has fired', () => {
  expect(at(900, [['Rage', { startTick: 40 }]]).phase).toBe(1);
  expect(at(900, [['Guard', { startTick: -1 }]]).phase).toBe(1);
  expect(at(900, [['Guard', { startTick: 0 }]])).toMatchObject({ phase: 2, action: { tag: 'Guard' } });
});
