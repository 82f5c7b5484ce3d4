import { rosterOf } from '@holdline/shared/rules/placement';
import { describe, expect, test } from 'vitest';
import { DEFAULT_PACK_DIR } from './default-pack.ts';
import { loadPack } from './load-pack.ts';

const { pack } = loadPack(DEFAULT_PACK_DIR);
const { levels, rules } = pack;
const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);
const enemiesOf = (level) => [...new Set<string>(level.waves.flatMap(({ enemyTypes }) => Object.keys(enemyTypes)))];
const rosterIds = (level) => rosterOf(pack, level).map(({ id }) => id);

const FIRST_CLASSES = ['warrior', 'lancer', 'archer', 'witch', 'fire_mage', 'knight'];
/** Each level's name, new enemies and new classes. */
const PLAN = [
  ['Clover Fork', ['slime', 'wolf'], FIRST_CLASSES],
  ["Miller's Meander", ['goblin', 'shaman'], []],
  ['Twin Passes', ['bat', 'dark_witch'], []],
  ["Raider's Gulch", ['ogre', 'raider'], []],
  ['Tusk Run', ['boar'], ['bombardier']],
  ['Cinder Throne', ['ironclad'], ['frost_mage']],
  ['Gloam Marsh', ['shade'], ['houndmaster']],
  ['Barrow Gate', ['lich', 'necromancer'], []],
  ['Rune Terraces', ['great_slime', 'rune_golem'], []],
  ['Wyvern Crags', ['drummer', 'wyvern'], []],
  ['Three Fords', ['shield_bearer', 'troll'], []],
  ["Dragon's Roost", ['dragon', 'powder_imp'], []],
] as const;

test('there are three acts of four levels, each of which ends with a boss', () => {
  const acts = levels.map(({ act }) => act.en);
  expect(acts).toEqual([...new Set(acts)].flatMap((act) => Array(4).fill(act)));
  const bosses = levels.map(({ waves }) => Object.keys(waves.at(-1).enemyTypes).filter((id) => pack.enemies[id].boss));
  expect(bosses).toEqual(['ogre', 'lich', 'dragon'].flatMap((boss) => [[], [], [], [boss]]));
});

test('no two levels share a map, a pin or a challenge', () => {
  const distinct = (read) => new Set(levels.map((level) => JSON.stringify(read(level)))).size;
  const ruleOf = ({ challenge }) => ({ ...challenge, name: undefined });
  expect([({ waypoints }) => waypoints, ({ pin }) => pin, ruleOf].map(distinct)).toEqual([12, 12, 12]);
});

test('nine classes have two promotions each, which carry their tags', () => {
  const bases = Object.values(pack.classes).filter(({ buyable }) => buyable);
  expect([bases.length, new Set(bases.flatMap(({ promotions }) => promotions)).size]).toEqual([9, 18]);
  for (const {
    tags: [spot, family],
    promotions,
  } of bases) {
    expect(promotions).toHaveLength(2);
    for (const id of promotions)
      expect(pack.classes[id].tags).toEqual(expect.arrayContaining([spot, family, 'Promoted']));
  }
});

test('the tags that boons and bosses look for are on the right figures', () => {
  for (const { id, type, tags } of [...Object.values(pack.classes), ...Object.values(pack.heroes)]) {
    expect(tags, id).toContain(type === 'melee' ? 'Melee' : 'Ranged');
    expect(tags.includes('Hero'), id).toBe(id in pack.heroes);
  }
  for (const { id, boss, tags } of Object.values(pack.enemies)) expect(tags.includes('Boss'), id).toBe(boss);
});

describe.each(PLAN.map(([name, newcomers], index) => ({ name, newcomers, index })))(
  '$name',
  ({ name, newcomers, index }) => {
    const level = levels[index];
    const met = levels.slice(0, index).flatMap(enemiesOf);

    test('brings its new enemies, first in small groups and among earlier ones', () => {
      expect([
        level.name.en,
        enemiesOf(level)
          .filter((id) => !met.includes(id))
          .sort(),
      ]).toEqual([name, newcomers]);
      for (const id of newcomers)
        expect(level.waves.map(({ enemyTypes }) => enemyTypes[id]).find(Boolean), id).toBeLessThanOrEqual(5);
      expect(enemiesOf(level).some((id) => met.includes(id))).toBe(index > 0);
    });

    test('offers the classes so far, with an answer to each of its enemies', () => {
      const roster = rosterIds(level);
      expect(roster).toEqual(PLAN.slice(0, index + 1).flatMap(([, , classes]) => classes));
      const onOffer = roster.flatMap((id) => [id, ...pack.classes[id].promotions]);
      for (const id of enemiesOf(level))
        expect(
          pack.enemies[id].answers.filter((each) => onOffer.includes(each)),
          id,
        ).not.toEqual([]);
    });

    test("lasts five to seven minutes, and pays about a third of a lone player's credits in bounties", () => {
      const seconds = level.prepTime + sum(level.waves.map(({ nextWaveInterval }) => nextWaveInterval));
      const kills = level.waves.flatMap(({ enemyTypes }) => Object.entries(enemyTypes));
      const bounties = sum(kills.map(([id, count]) => count * pack.enemies[id].bounty));
      const others = level.startingCredits + rules.income * seconds + sum(level.waves.map(({ reward }) => reward));
      expect(level.waves.length).toSatisfy((count) => count >= 6 && count <= 10);
      expect(seconds).toSatisfy((each) => each >= 280 && each <= 420);
      expect(bounties / (bounties + others)).toSatisfy((share) => share >= 0.25 && share <= 0.4);
    });
  },
);
