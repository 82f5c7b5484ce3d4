import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { expect, test } from 'vitest';

const ROOT = resolve(import.meta.dirname, '../..');
const docs = readdirSync(resolve(ROOT, 'docs')).filter((name) => name.endsWith('.md'));

function textOutsideCodeBlocks(path: string): string {
  return readFileSync(path, 'utf8').replace(/^ *```.*?^ *```/gms, '');
}

/** The anchors that GitHub gives to a page's headings. */
function anchorsOf(path: string): string[] {
  return [...textOutsideCodeBlocks(path).matchAll(/^#+ (.+)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, '')
      .replaceAll(' ', '-'),
  );
}

function leadsSomewhere(link: string, from: string): boolean {
  const [file, anchor] = link.split('#');
  const target = file ? resolve(dirname(from), file) : from;
  return existsSync(target) && (anchor === undefined || anchorsOf(target).includes(anchor));
}

test.each(['README.md', ...docs.map((name) => `docs/${name}`)])('every relative link in %s resolves', (page) => {
  const path = resolve(ROOT, page);
  const links = [...textOutsideCodeBlocks(path).matchAll(/\]\((?!https?:)([^)\s]+)\)/g)].map(([, link]) => link);
  expect(links.filter((link) => !leadsSomewhere(link, path))).toEqual([]);
});

test('a missing page or heading is found', () => {
  const links = ['hosting.md#a-cluster', 'hosting.md#no-such-heading', 'no-such-page.md'];
  expect(links.map((link) => leadsSomewhere(link, resolve(ROOT, 'docs/saves.md')))).toEqual([true, false, false]);
});
