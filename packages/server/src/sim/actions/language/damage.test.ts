import { describe, expect, test } from 'vitest';
import { effect, ENEMIES, enemy, unit, UNITS } from '../../testing/arena.ts';
import { DUMMY, foes, jabEnemy, on, playerOf, STATUE } from '../../testing/language.ts';

const TYPES = ['physical', 'magic', 'pure'];
const play = playerOf({
  actions: Object.fromEntries(TYPES.map((type) => [type, on('spawn', { damage: 100, type, to: foes() })])),
  status_data: {
    frail: { damage_taken: 1.5 },
    tough: { damage_taken: 0.5 },
    immune: { damage_taken: 0 },
    small: { shield: 30 },
    big: { shield: 150 },
  },
  player_data: {
    ...Object.fromEntries(TYPES.map((type) => [`${type}_guard`, { ...UNITS.guard, damage_type: type }])),
    magic_bow: { ...UNITS.bow, damage_type: 'magic' },
    warded: { ...STATUE, block: 1, def: 60, res: 0.5 },
  },
  enemy_data: {
    mixed: { ...DUMMY, def: 30, res: 0.25 },
    proof: { ...DUMMY, def: 95, res: 1 },
    warlock: { ...ENEMIES.blob, damage_type: 'magic' },
  },
});
const lost = (type, victim, ...statuses) =>
  1000 -
  play(0, [enemy('e', victim, 300), ...statuses.map((id) => effect(0, 'e', id)), unit('u', type, 0)]).value(
    'e',
    'Health',
  );

describe('types', () => {
  test.each([
    ['physical', 'mixed', 70],
    ['physical', 'proof', 10],
    ['magic', 'dummy', 100],
    ['magic', 'mixed', 75],
    ['magic', 'proof', 0],
    ['pure', 'mixed', 100],
    ['pure', 'proof', 100],
  ])('100 %s damage takes from a %s enemy %i HP', (type, victim, hp) => {
    expect(lost(type, victim)).toBe(hp);
  });

  test.each([
    ['guard', 70],
    ['physical_guard', 70],
    ['magic_guard', 75],
    ['pure_guard', 100],
    ['magic_bow', 75],
  ])("damage_type is the type of a figure's attack: a %s deals %i", (type, amount) => {
    expect(play(3, [unit('u', type, 300), enemy('e', 'mixed', 280)]).rows('damage', 'amount')).toEqual([[amount]]);
  });

  test('enemies have a damage_type too, and classes a res', () => {
    expect(play(3, [unit('u', 'warded', 300), enemy('e', 'warlock', 280)]).rows('damage', 'amount')).toEqual([[35]]);
  });

  test('res does not grow with level', () => {
    const run = play(0, [enemy('e', 'mixed', 300, { level: 21 }), unit('u', 'magic', 0)]);
    expect(run.rows('damage', 'amount')).toEqual([[75]]);
  });
});

describe('damage_taken', () => {
  test('multiplies every type, after def and res', () => {
    expect(TYPES.map((type) => lost(type, 'mixed', 'frail'))).toEqual([105, 112.5, 150]);
  });

  test('multiplies the least that a physical blow deals, and may be 0', () => {
    expect([lost('physical', 'proof', 'tough'), lost('pure', 'dummy', 'immune')]).toEqual([5, 0]);
  });

  test('two of them add, as other multipliers do', () => {
    expect(lost('pure', 'dummy', 'frail', 'tough')).toBe(100);
  });

  test('multiplies periodic damage', () => {
    const run = play(0.5, [enemy('e', 'proof'), effect(0, 'e', 'frail'), effect(0, 'e', 'burning')]);
    expect(run.rows('damage', 'amount')).toEqual([[15]]);
  });
});

describe('shields', () => {
  test('absorb every type, after def, res and damage_taken', () => {
    expect(TYPES.map((type) => lost(type, 'mixed', 'small', 'frail'))).toEqual([75, 82.5, 120]);
  });

  test.each([
    ['small', 'big', [1, 2]],
    ['big', 'small', [2, 2]],
  ])('absorb oldest first: %s, then %s', (older, newer, ends) => {
    const shields = [effect(0, 'e', older), effect(0.5, 'e', newer)];
    const run = play(2, [enemy('e', 'dummy', 300), ...shields, jabEnemy(1, 300), unit('u', 'pure', 0, { at: 2 })]);
    expect([older, newer].flatMap((id) => run.times('stop', { action: `Effect.${id}` }))).toEqual(ends);
    expect(run.value('e', 'Health')).toBe(980);
  });
});

describe('events report the HP really lost', () => {
  test('less what a shield took', () => {
    const run = play(0, [enemy('e', 'dummy', 300), effect(0, 'e', 'small'), jabEnemy(0, 300)]);
    expect(run.rows('damage', 'amount hp')).toEqual([[70, 930]]);
  });

  test('no more than the victim had', () => {
    const run = play(0, [enemy('e', 'dummy', 300, { hp: 40 }), jabEnemy(0, 300)]);
    expect(run.rows('damage', 'amount hp')).toEqual([[40, 0]]);
  });

  test('and thorns return a share of that', () => {
    const run = play(0, [
      enemy('e', 'dummy', 300),
      effect(0, 'e', 'small'),
      effect(0, 'e', 'thorns'),
      jabEnemy(0, 300),
    ]);
    expect(run.rows('damage', 'amount', { target: 'jab' })).toEqual([[21]]);
  });
});
