import { hasBoss } from '@holdline/shared/rules/waves';
import { expect, test } from 'vitest';
import { actsOf, introducedBy, mapPictureOf } from './campaign.ts';

const level = (act: string | undefined, enemyTypes: object, classes = ['archer']) => ({
  act: act && { en: act },
  pin: { x: 0.5, y: 0.5 },
  classes,
  waves: [{ enemyTypes }],
});
const pack = {
  enemies: { slime: { id: 'slime' }, wolf: { id: 'wolf' }, ogre: { id: 'ogre', boss: true } },
  classes: { archer: { id: 'archer', buyable: true }, mage: { id: 'mage', buyable: true } },
  visuals: { campaign_map: { image: 'map.svg' } },
  levels: [
    level('Fields', { slime: 5, ogre: 0 }),
    level('Fields', { wolf: 2 }),
    level(undefined, { slime: 1, ogre: 1 }, ['archer', 'mage']),
    level('Fields', { wolf: 1 }, ['mage']),
  ],
};

test('an act is consecutive levels with one name', () => {
  expect(actsOf(pack).map(({ name, levels }) => [name?.en, levels.map(({ number }) => number)])).toEqual([
    ['Fields', [1, 2]],
    [undefined, [3]],
    ['Fields', [4]],
  ]);
});

test('a level introduces what no earlier one has, and a wave with none of an enemy doesn’t have it', () => {
  const introduced = [1, 2, 3, 4].map((number) => introducedBy(pack, number).map(({ id }) => id));
  expect(introduced).toEqual([['slime'], ['wolf'], ['ogre', 'mage'], []]);
  expect(pack.levels.map((each) => hasBoss(pack, each))).toEqual([false, false, true, false]);
});

test('a map needs its picture, and a pin for every level', () => {
  expect(mapPictureOf(pack)).toBe(pack.visuals.campaign_map);
  expect(mapPictureOf({ ...pack, visuals: {} })).toBeUndefined();
  expect(mapPictureOf({ ...pack, visuals: { campaign_map: { image: null } } })).toBeUndefined();
  expect(mapPictureOf({ ...pack, levels: [...pack.levels, { ...pack.levels[0], pin: undefined }] })).toBeUndefined();
});
