import { expect, test } from 'vitest';
import { DEFAULT_PACK_DIR } from '../../packages/server/src/content/default-pack.ts';
import { loadPack } from '../../packages/server/src/content/load-pack.ts';
import { answersTo, leads, nicheOf } from './claims.ts';
import { candidatesOf, scorerFor } from './trial.ts';

// If a change to the pack fails these, `npm run bench -- niches` shows the whole matrix.

const { pack } = loadPack(DEFAULT_PACK_DIR);
const score = scorerFor(pack);

const candidates = candidatesOf(pack);
const classes = candidates.filter(({ tier }) => tier === 'class');
const promotions = candidates.filter(({ tier }) => tier === 'promotion');
/** The benchmark tries each promotion against all of its rivals. These come closest. */
const RUNNERS_UP = {
  berserker: 'paladin',
  slayer: 'paladin',
  dragoon: 'bannerman',
  bannerman: 'juggernaut',
  sniper: 'hexer',
  falconer: 'stormcaller',
  priestess: 'sapper',
  hexer: 'pyromancer',
  pyromancer: 'mortar',
  conjurer: 'beastlord',
  paladin: 'juggernaut',
  juggernaut: 'berserker',
  mortar: 'beastlord',
  sapper: 'stormcaller',
  cryomancer: 'beastlord',
  stormcaller: 'sniper',
  beastlord: 'stormcaller',
  trapper: 'sniper',
};

// Each is beaten in its rivals' niches, so none is best everywhere.
test.each(classes)('$unitClass.id is the best class somewhere', (each) => {
  expect(nicheOf(pack, score, each)).toSatisfy(leads);
});

test.each(promotions)('$unitClass.id beats its sibling and its closest rival somewhere', (each) => {
  const { id } = each.unitClass;
  const family = classes.find(({ unitClass }) => unitClass.promotions.includes(id)).unitClass.promotions;
  const rivals = promotions.filter(
    (other) => other !== each && [...family, RUNNERS_UP[id]].includes(other.unitClass.id),
  );
  expect(nicheOf(pack, score, each, rivals)).toSatisfy(leads);
});

// Promotions among the answers would double this file's time, so only the benchmark checks those.
test.each(Object.values(pack.enemies))('the classes that answer $id do better than the rest', ({ id, answers }) => {
  const standings = answersTo(pack, score, id, classes);
  expect(standings.map((each) => each.id).toSorted()).toEqual(
    answers.filter((each) => pack.classes[each].buyable).toSorted(),
  );
  expect(standings.filter((each) => !leads(each))).toEqual([]);
});
