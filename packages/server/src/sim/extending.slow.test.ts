import { execFile } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { PACKAGE_ROOT } from '../paths.ts';

const copy = mkdtempSync(join(tmpdir(), 'holdline-extending-'));
const node = (...args) => promisify(execFile)(process.execPath, args, { cwd: copy });

/** Each section of the page, with the code blocks in it. A block's first line names its file. */
const sections = Object.fromEntries(
  readFileSync(join(PACKAGE_ROOT, 'docs/extending.md'), 'utf8')
    .split(/^## /m)
    .map((section) => [
      section.slice(0, section.indexOf('\n')),
      [...section.matchAll(/```(ts|diff)\n\/\/ (?:New file: )?(.*?)\n(.*?)```/gs)].map(([, kind, path, text]) => ({
        kind,
        path: join(copy, path.startsWith('packages/') ? '' : 'packages/server/src', path),
        text,
      })),
    ]),
);

function applyBlock({ kind, path, text }) {
  if (kind === 'ts') return writeFileSync(path, text, { flag: 'wx' });
  for (const hunk of text.split('@@\n')) {
    const before = hunk.replace(/^\+.*\n/gm, '').replace(/^[- ]/gm, '');
    const parts = readFileSync(path, 'utf8').split(before);
    expect(parts, `${path} has ${before} once`).toHaveLength(2);
    writeFileSync(path, parts.join(hunk.replace(/^-.*\n/gm, '').replace(/^[+ ]/gm, '')));
  }
}

let played;
beforeAll(async () => {
  for (const path of ['package.json', 'tsconfig.base.json', 'packages/shared', 'packages/server'])
    cpSync(join(PACKAGE_ROOT, path), join(copy, path), { recursive: true });
  symlinkSync(join(PACKAGE_ROOT, 'node_modules'), join(copy, 'node_modules'), 'junction');
  // This is found before the link in the real node_modules, which leads to the unchanged source.
  mkdirSync(join(copy, 'packages/node_modules/@holdline'), { recursive: true });
  symlinkSync(join(copy, 'packages/shared'), join(copy, 'packages/node_modules/@holdline/shared'), 'junction');
  for (const block of Object.values(sections).flat()) applyBlock(block);
  played = JSON.parse((await node('--import', 'tsx', 'packages/server/src/sim/testing/manual-examples.ts')).stdout);
});
afterAll(() => rmSync(copy, { recursive: true }));

test.each([
  ['A system', ['ts', 'diff']],
  ['A status behaviour', ['ts', 'diff']],
  ['A step', ['diff', 'ts', 'diff']],
  ['A replicated field', ['diff', 'diff']],
  ['A request', ['diff', 'ts', 'diff']],
])('%s takes only these new and changed files: %j', (title, kinds) => {
  expect(sections[title].map(({ kind }) => kind)).toEqual(kinds);
});

test('the examples type-check', async () => {
  const { stdout } = await node('node_modules/typescript/bin/tsc', '-p', 'packages/server').catch((failure) => failure);
  expect(stdout).toBe('');
});

test('the system heals the idle defender by 2% of 500 HP a second', () => {
  expect(played.system.on).toEqual([0, 1, 2].map((t) => [t, 'idle', 10]));
});

test('the pack rule leaves the system off by default', () => {
  expect(played.system.byDefault).toEqual([]);
});

test('the status takes a tenth of 10,000 HP in each of its two periods', () => {
  expect(played.status).toEqual([1, 2].map((t) => [t, 1000]));
});

test('the step repairs the keep, and clients get a cue that names its caster', () => {
  expect(played.ability).toMatchObject({
    answer: 'ok',
    homeHp: 2,
    cues: [{ kind: 'ability', name: 'Action.Repair', seat: 1 }],
  });
});

test("a client sees the component's count in the new field", () => {
  expect(played.componentAndField).toEqual([0, 2]);
});

test('a match with the component plays on in the same way after a restore', () => {
  expect(played.restore).toBe(true);
});

test('the request is checked, applied once and journalled', () => {
  expect(played.request).toEqual({
    answers: ['ok', 'ok', 'not_enough_rage', 'spectator', 'invalid'],
    gain: 15,
    restores: true,
  });
});
