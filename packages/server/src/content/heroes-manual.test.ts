import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { play } from '../sim/testing/arena.ts';
import { DEFAULT_PACK_DIR } from './default-pack.ts';
import { checkPack } from './load-pack.ts';
import { copyPack } from './testing/scratch-pack.ts';

const page = readFileSync(new URL('../../../../docs/heroes.md', import.meta.url), 'utf8');

test("the manual's hero works when pasted into the default pack", () => {
  const dir = copyPack(DEFAULT_PACK_DIR);
  for (const [, file, entry] of page.matchAll(/```jsonc\n\/\/ (\S+)\n(.*?)```/gs)) {
    const path = join(dir, 'assets/data', file);
    writeFileSync(path, readFileSync(path, 'utf8').replace(/\s*}\s*$/, `,\n${entry}}`));
  }
  const { errors, warnings, loaded } = checkPack(dir);
  expect([errors, warnings]).toEqual([[], []]);

  const steps = [
    { do: 'hero', name: 'templar', class: 'templar', x: 500, y: 200 },
    { do: 'unit', name: 'near', class: 'warrior', x: 620, y: 200, hp: 1 },
    { do: 'unit', name: 'far', class: 'warrior', x: 621, y: 200, hp: 1 },
    { do: 'startAction', action: 'Action.LayOnHands' },
  ];
  expect(play(1, steps, { pack: loaded.pack }).rows('heal', 'target amount')).toEqual([['near', 200]]);
});
