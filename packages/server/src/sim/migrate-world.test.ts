import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { migrateToAbilities } from './migrate-abilities.ts';
import { migrateToCampaign } from './migrate-campaign.ts';
import { migrateToHeroes } from './migrate-heroes.ts';
import { migrateToComponents } from './migrate-world.ts';
import { arena, enemy, play, unit, UNITS } from './testing/arena.ts';

// The first release played this scenario on the arena pack, and this is its world at the end. It has blocks, swings,
// a healer, a buff, and a walker that a blocker has just stopped in mid-step.
const { seconds, steps, world } = JSON.parse(
  readFileSync(new URL('../../../../e2e/fixtures/world-v1.json', import.meta.url), 'utf8'),
);

test('a world of the first release becomes the one that the same scenario gives today', () => {
  expect(world.entities.some(({ walker }) => walker?.pulledUpAt)).toBe(true);
  expect(world.entities.some(({ modified }) => modified.length > 0)).toBe(true);
  expect(migrateToCampaign(migrateToHeroes(migrateToAbilities(migrateToComponents(world))))).toEqual(
    play(seconds, steps).world.data,
  );
});

test('an arrow of snapshot 3 keeps its damage and its statuses', () => {
  const pack = arena({ player_data: { bow: { ...UNITS.bow, on_hit: ['slow'] } } });
  const { data } = play(2.2, [unit('b', 'bow', 100), enemy('e', 'post', 200)], { pack }).world;
  const old = { ...data.lobs[0], onHit: ['slow'] };
  for (const key of ['verbs', 'isAttack', 'hitsAir']) delete old[key];
  expect(migrateToAbilities({ ...data, lobs: [old] }).lobs).toEqual(data.lobs);
});
