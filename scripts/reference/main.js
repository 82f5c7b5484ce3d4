// `npm run docs`: writes the reference pages from the definitions of the flags and of the pack's files.
import { writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { PAGES, render, ROOT } from './pages.ts';
for (const [page, markdown] of Object.entries(PAGES)) {
    writeFileSync(resolve(ROOT, page), await render(page, markdown));
    console.log(`Wrote ${page}`);
}
