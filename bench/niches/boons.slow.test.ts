import { expect, test } from 'vitest';
import { DEFAULT_PACK_DIR } from '../../packages/server/src/content/default-pack.ts';
import { loadPack } from '../../packages/server/src/content/load-pack.ts';
import { loadOf, needsOf, twistFactors } from './boons.ts';

// `npm run bench -- boons` tries every boon for every need. This tries each against the runner-up that it names.

const { pack } = loadPack(DEFAULT_PACK_DIR);
const needs = needsOf(pack);
const offered = Object.values(pack.boons).filter(({ twist }) => !twist);
const NICHES = [
  ['whetstones', 'warriors, shamans', 'militia'],
  ['long_sight', 'bows far back, goblins', 'militia'],
  ['arcane_haste', 'mages, slimes', 'glass_cannons'],
  ['old_guard', 'half promoted, ironclads', 'armour_breakers'],
  ['militia', 'mixed, horde', 'no_quarter'],
  ['champion', 'hero alone, golems', 'whetstones'],
  ['pack_leader', 'hounds, goblins', 'fire_arrows'],
  ['glass_cannons', 'bows alone, wolves', 'fire_arrows'],
  ['fire_arrows', 'mixed, trolls', 'militia'],
  ['rime_blades', 'warriors, slimes', 'whetstones'],
  ['armour_breakers', 'bows, ironclads', 'fire_arrows'],
  ['oil_flasks', "a teammate's fire, ironclads", 'fire_arrows'],
  ['sky_hunters', 'bows, wyverns', 'fire_arrows'],
  ['kingslayers', 'bows, ogre', 'militia'],
  ['no_quarter', 'half promoted, shamans', 'old_guard'],
  ['bloodthirst', 'warriors, goblins', 'whetstones'],
  ['last_stand', 'bows alone, witches', 'no_quarter'],
  ['parting_gift', 'warriors, witches', 'last_stand'],
  ['caltrops', 'lancers, boars', 'bloodthirst'],
  ['static_charge', 'frost, goblins', 'brittle_ice'],
  ['wildfire', "a teammate's blasts, slimes", 'deep_mud'],
  ['brittle_ice', "a teammate's frost, golems", 'no_quarter'],
  ['watchfires', 'bows, shades', 'deep_mud'],
  ['standard_bearer', "hero and a teammate's bows, bats", 'whetstones'],
  ['field_medics', 'healers, witches', 'last_stand'],
  ['shield_wall', "a teammate's warriors, goblins", 'fire_arrows'],
  ['marked_prey', "hero and a teammate's snipers, ogre", 'deep_mud'],
  ['fresh_troops', 'mixed and worn, goblins', 'bloodthirst'],
  ['deep_mud', 'summoners, boars', 'parting_gift'],
  ['fervour', 'Rage', 'fire_arrows'],
  ['war_chest', 'credits for two waves', 'tithes'],
  ['tithes', 'credits, least from bounties', 'headhunters'],
  ['headhunters', 'credits, most from bounties', 'tithes'],
  ['masons', "the keep's HP", 'whetstones'],
];

test('every boon has a niche', () => {
  expect(NICHES.map(([id]) => id)).toEqual(offered.map(({ id }) => id));
});

test.each(NICHES)('%s is worth 5%% or more for "%s", and more than %s', (id, name, rival) => {
  const { gainOf } = needs.find((need) => need.name === name);
  expect(gainOf(pack.boons[id])).toBeGreaterThan(Math.max(gainOf(pack.boons[rival]), 5));
});

test('no twist is a gift or a wall', () => {
  const isFair = (factor) => Math.abs(factor - 1) <= 0.15;
  const unfair = twistFactors(pack).filter(({ stopped, credits }) => !isFair(stopped) || !isFair(credits));
  expect(unfair).toEqual([]);
});

test('all boons at once stay within the work budget, and at most double what a fight starts', () => {
  const [none, all] = [[], offered.map(({ id }) => id)].map((ids) => loadOf(pack, ids));
  expect(all.work).toBeLessThan(5);
  expect(all.starts).toBeLessThan(2 * none.starts);
});
