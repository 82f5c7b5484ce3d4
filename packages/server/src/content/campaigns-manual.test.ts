import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { checkEdited } from './testing/scratch-pack.ts';
import { dataFile } from './testing/small-pack.ts';

function example(page, word) {
  const text = readFileSync(new URL(`../../../../docs/${page}.md`, import.meta.url), 'utf8');
  return JSON.parse([...text.matchAll(/```json\n([^`]+)```/g)].find(([, json]) => json.includes(word))[1]);
}

test("the manual's challenge, boons and signal load with no warning", () => {
  const { errors, warnings, pack, level } = checkEdited(({ files, level, guard, blob }) => {
    files[dataFile('player_data')].archer = { ...guard, tags: ['Melee'] };
    files[dataFile('boon_data')] = example('campaigns', 'twist');
    files[dataFile('action_data')] = example('abilities', 'signal');
    level.challenge = example('campaigns', 'at_most');
    blob.actions = ['rockfall'];
  });
  expect([...errors, ...warnings]).toEqual([]);
  expect(level.challenge.atMost).toBe(0);
  expect(Object.values(pack.boons).map(({ twist }) => twist)).toEqual([false, true]);
  expect(pack.enemyActions.rockfall).toMatchObject({ signal: { radius: 90 }, interrupt: { blows: 4 } });
});
