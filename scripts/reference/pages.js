import { resolve } from 'node:path';
import { format, resolveConfig } from 'prettier';
import { createProgram } from '../../packages/server/src/cli/program.ts';
import { flagsPage } from './flags.ts';
import { packPage } from './pack.ts';
export const ROOT = resolve(import.meta.dirname, '../..');
export const PAGES = {
    'docs/flags.md': () => flagsPage(createProgram()),
    'docs/pack-reference.md': packPage,
};
/** Returns the text that a page should have, formatted as `npm run format` would. */
export async function render(page, markdown) {
    const filepath = resolve(ROOT, page);
    return format(markdown(), { ...(await resolveConfig(filepath)), filepath });
}
