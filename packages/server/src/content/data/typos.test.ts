import { describe, expect, it } from 'vitest';
import { checkEdited } from '../testing/scratch-pack.ts';
import { dataFile } from '../testing/small-pack.ts';

describe('"Did you mean"', () => {
  it.each([
    ['sped', 'speed'],
    ['rnage', 'range'],
    ['Atk Interval', 'atk_interval'],
    ['projectyl', 'projectile'],
  ])('offers the key that %s is a typo for', (typed, meant) => {
    const { warnings } = checkEdited(({ blob }) => (blob[typed] = 1));
    expect(warnings).toEqual([expect.stringContaining(`Did you mean "${meant}"?`)]);
  });

  it.each(['armour', 'loot', 'mp'])('gives way to the valid keys for %s', (typed) => {
    const { warnings } = checkEdited(({ blob }) => (blob[typed] = 1));
    expect(warnings).toEqual([expect.stringMatching(/does nothing\. Choose from name, .*, boss, actions, .*\.$/)]);
  });

  it.each(['timer', 'cast'])('gives way to the valid triggers for %s', (trigger) => {
    const { errors } = checkEdited(({ files }) => (files[dataFile('action_data')] = { a: { trigger } }));
    expect(errors).toEqual([expect.stringMatching(/Choose from spawn, ready, .*, wave\.$/)]);
  });
});

describe('null counts as left out', () => {
  const plainHash = () => checkEdited(() => {}).pack.hash;
  const inFile = (name, value) => (parts) => (parts.files[dataFile(name)] = value);

  it.each([
    ['a built-in power', inFile('power_data', { bolt: null })],
    ['a built-in projectile', inFile('projectile_data', { bolt: null })],
    ['an entry', inFile('status_data', { mine: null })],
    ['a rule', inFile('rules', { income: null, difficulty: { hard: null }, stats_by_level: { base: null } })],
    ['a list of sounds', inFile('resource_mapping', { sound: null })],
    ['an enemy of a wave', ({ wave }) => (wave.enemy_types.ghost = null)],
    ['an animation', ({ guard }) => (guard.animation.dance = null)],
    ['an event', ({ guard }) => (guard.animation.attack.events.emit = null)],
    ["an event's sound", ({ guard }) => (guard.sounds = { hit: null })],
    ['a language', ({ level }) => (level.name = { en: 'Field', zh: null })],
  ])('for %s', (_what, edit) => {
    const { errors, warnings, pack } = checkEdited(edit);
    expect([...errors, ...warnings]).toEqual([]);
    expect(pack.hash).toBe(plainHash());
  });

  it('so what is needed is missing', () => {
    const { errors } = checkEdited(({ guard, files }) => {
      guard.animation.attack.events.hit = null;
      guard.skill = 'gone';
      files[dataFile('skill_data')] = { gone: null };
    });
    expect(errors).toEqual([expect.stringContaining('no skill "gone"'), expect.stringContaining('hit: is missing')]);
  });
});

it('a projectile that flies for over a minute gets a warning', () => {
  const { errors, warnings } = checkEdited(
    ({ files }) => (files[dataFile('projectile_data')] = { slow: { total_flight_time: 86_400 } }),
  );
  expect([errors, warnings]).toEqual([[], [expect.stringContaining('slow: it can fly for 86,400 s')]]);
});
