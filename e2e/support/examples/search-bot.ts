import { execFile } from 'node:child_process';
import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect } from 'vitest';

/** Runs the example in `dir`: the search wins on Hard, with more of the keep's HP than the standard bot has left. */
export async function expectSearchBot(dir: string) {
  copyFileSync(join(dir, 'node_modules/holdline/examples/search-bot.mjs'), join(dir, 'search-bot.mjs'));
  const { stdout } = await promisify(execFile)(process.execPath, ['search-bot.mjs'], { cwd: dir });
  const results = /^Standard bot: (?:won|lost), keep at (\d+) HP\nSearch bot: won, keep at (\d+) HP\n$/;
  expect(stdout).toMatch(results);
  const [, standardHp, searchHp] = results.exec(stdout);
  expect(Number(searchHp)).toBeGreaterThan(Number(standardHp));
}
