import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { DEFAULT_PACK_DIR } from '../default-pack.ts';
import { parseJson } from '../reading/read-json.ts';

// The recipes of docs/cookbook.md, read from the page so that tests play what a modder pastes.

const page = readFileSync(new URL('../../../../../docs/cookbook.md', import.meta.url), 'utf8');

/** Each recipe's title, and its blocks as they are printed. */
const BLOCKS = Object.fromEntries(
  page
    .split(/^## /m)
    .slice(1)
    .map((section) => [
      section.slice(0, section.indexOf('\n')),
      [...section.matchAll(/```jsonc\n(\/\/ (\w+)\.json\n.*?)```/gs)].map(([, text, file]) => ({ file, text })),
    ]),
);

/** Title → file → id → entry, as in `RECIPES.Splitter.enemy_data.droplet`. */
export const RECIPES: Record<string, any> = Object.fromEntries(
  Object.entries(BLOCKS).map(([title, blocks]) => [
    title,
    Object.fromEntries(blocks.map(({ file, text }) => [file, parseJson(`{${text}}`)])),
  ]),
);

/**
 * Writes the default pack into `dir` with the recipes pasted in, and returns `dir`.
 * - `recipes`: their titles. Default: all.
 * - `levels`: a list that replaces the levels, or a function from the default pack's list to the new one.
 * - `rules`: keys that replace those of rules.json.
 */
export function writeCookbookPack(dir, { recipes = Object.keys(RECIPES), levels, rules }: Record<string, any> = {}) {
  const edit = (file, change) => {
    const path = join(dir, 'assets/data', `${file}.json`);
    writeFileSync(path, change(readFileSync(path, 'utf8')));
  };
  const editJson = (file, change) => edit(file, (text) => JSON.stringify(change(parseJson(text)), null, 2));

  cpSync(DEFAULT_PACK_DIR, dir, { recursive: true });
  for (const title of recipes) {
    if (!BLOCKS[title]) throw new Error(`The cookbook has no recipe "${title}".`);
    for (const { file, text } of BLOCKS[title]) edit(file, (old) => old.replace(/,?\s*\}\s*$/, () => `,\n${text}}\n`));
  }
  if (levels) editJson('level_config', (old) => (typeof levels === 'function' ? levels(old) : levels));
  if (rules) editJson('rules', (old) => ({ ...old, ...rules }));
  return dir;
}
