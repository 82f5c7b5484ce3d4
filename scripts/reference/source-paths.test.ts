import { readdirSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { expect, test } from 'vitest';

const ROOT = resolve(import.meta.dirname, '../..');
const FOLDERS = ['packages/shared/src', 'packages/server/src', 'packages/client/src', 'e2e', 'bench', 'scripts'];
const sources = FOLDERS.flatMap((folder) =>
  readdirSync(resolve(ROOT, folder), { recursive: true }).map((path) => `/${folder}/${path}`.replaceAll('\\', '/')),
);

test.each(['architecture', 'actions', 'extending', 'saves'])('every source file that %s.md names exists', (page) => {
  const text = readFileSync(resolve(ROOT, `docs/${page}.md`), 'utf8');
  const named = [...text.matchAll(/`([\w./-]+\.tsx?)`/g)].map(([, path]) => path);
  expect(named).not.toEqual([]);
  expect(named.filter((path) => !sources.some((source) => source.endsWith(`/${path}`)))).toEqual([]);
});
