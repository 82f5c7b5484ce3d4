import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { DEFAULT_PACK_DIR } from '../../../content/default-pack.ts';
import { loadPack } from '../../../content/load-pack.ts';
import { arena, enemy, play, start } from '../../testing/arena.ts';

function example(page, word) {
  const text = readFileSync(new URL(`../../../../../../docs/${page}.md`, import.meta.url), 'utf8');
  return JSON.parse([...text.matchAll(/```json\n(.*?)```/gs)].find(([, json]) => json.includes(word))[1]);
}

const frostNova = example('abilities', 'frost_nova');
const scenario = example('actions', 'seconds');

test("the manual's ability works with data alone", () => {
  const steps = [enemy('e', 'blob', 300), start(0, 'FrostNova', { x: 400, y: 200 })];
  const run = play(1, steps, { pack: arena({ power_data: frostNova }) });
  expect([run.rows('damage', 'amount'), run.value('e', 'MoveSpeed')]).toEqual([[[60]], 30]);
});

test("the manual's scenario has a fight in it", () => {
  const run = play(scenario.seconds, scenario.steps, { pack: loadPack(DEFAULT_PACK_DIR).pack });
  expect(run.times('damage', { source: 'bow', target: 'brute' })).not.toEqual([]);
  expect(run.times('start', { action: 'Effect.burning' })).toEqual([5]);
});
