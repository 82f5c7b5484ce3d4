import { expect, test } from 'vitest';
import { DEFAULT_PACK_DIR } from '../../packages/server/src/content/default-pack.ts';
import { loadPack } from '../../packages/server/src/content/load-pack.ts';
import { answersTo, leads, nicheOf } from './claims.ts';
import { candidatesOf, scorerFor } from './trial.ts';

// If a change to the pack fails these, `npm run bench -- niches` shows the whole matrix.

const { pack } = loadPack(DEFAULT_PACK_DIR);
const score = scorerFor(pack);

// Each is beaten in its rivals' niches, so none is best everywhere.
test.each(candidatesOf(pack).map((each) => [each.unitClass.id, each]))('%s is the best choice somewhere', (_, each) => {
  expect(nicheOf(pack, score, each)).toSatisfy(leads);
});

// Promotions among the answers would double this file's time, so only the benchmark checks those.
test.each(Object.values(pack.enemies))('the classes that answer $id do better than the rest', ({ id, answers }) => {
  const classes = candidatesOf(pack).filter(({ tier }) => tier === 'class');
  const standings = answersTo(pack, score, id, classes);
  expect(standings.map((each) => each.id).toSorted()).toEqual(
    answers.filter((each) => pack.classes[each].buyable).toSorted(),
  );
  expect(standings.filter((each) => !leads(each))).toEqual([]);
});
