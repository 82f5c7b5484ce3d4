import { expect, test } from 'vitest';
import { dataFile } from '../../../../server/src/content/testing/small-pack.ts';
import { skirmishPack } from '../testing/skirmish-pack.ts';
import { growthIds, Uses } from './uses.ts';

function addBrood({ files, guard }) {
  const enemies = files[dataFile('enemy_data')];
  Object.assign(enemies, { imp: { ...enemies.blob, actions: ['call'] }, stranger: { ...enemies.blob } });
  enemies.blob.effects = ['brood'];
  files[dataFile('status_data')] = { brood: { actions: ['call'] } };
  files[dataFile('action_data')] = { call: { trigger: 'death', do: [{ summon: 'imp' }] } };
  Object.assign(files[dataFile('player_data')], { imp: { ...guard, buyable: false } });
}

test('a level uses its roster, its waves’ enemies and what those lead to, and nothing else', () => {
  const { pack } = skirmishPack(addBrood);
  const { figures, effects } = new Uses(pack).addLevel(pack.levels[0]);
  const { classes, enemies } = pack;
  expect(figures).toEqual(new Set([classes.guard, classes.archer, enemies.blob, enemies.imp]));
  expect([...effects]).toEqual([pack.projectiles.arrow.sprite]);
});

test('a class needs its next level’s sheet, and near the top its promotions’', () => {
  const { pack } = skirmishPack();
  const drawn = (owner, image) => ({ ...owner, sprite: { ...owner.sprite, image } });
  const guard = { ...drawn(pack.classes.guard, 'guard.svg'), levelImages: ['2.svg', '3.svg'], promotions: ['archer'] };
  const classes = { guard, archer: drawn(pack.classes.archer, 'archer.svg') };
  const grown = { ...pack, classes, rules: { ...pack.rules, maxLevel: 3 } };
  expect([1, 2, 3].map((level) => growthIds(grown, guard, level))).toEqual([
    ['2.svg'],
    ['3.svg', 'archer.svg'],
    ['archer.svg'],
  ]);
});
