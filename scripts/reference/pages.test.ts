import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { Command } from 'commander';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { flagsPage } from './flags.ts';
import { keyTable, sharedKeys } from './keys.ts';
import { PAGES, render, ROOT } from './pages.ts';

test.each(Object.entries(PAGES))('%s is up to date', async (page, markdown) => {
  const committed = readFileSync(resolve(ROOT, page), 'utf8').replaceAll('\r\n', '\n');
  expect(committed, 'Run "npm run docs"').toBe(await render(page, markdown));
});

test('a key at any depth, or a flag, must have a description', () => {
  const nested = z.object({ waves: z.array(z.object({ size: z.number() })).describe('The waves.') });
  expect(() => keyTable(nested)).toThrow('waves[].size has no description');

  const program = new Command();
  program.command('serve').description('serve').option('--port <n>');
  expect(() => flagsPage(program)).toThrow('--port <n> has no description');
});

test("a key's row gives its range and its default", () => {
  const rows = keyTable(
    z.object({
      hp: z.int().min(1).max(5000).describe('Health.'),
      speed: z.number().positive().max(9).default(2).describe('Pace.'),
      size: z.number().min(0).optional().describe('Size. Default: "hp".'),
    }),
  );
  expect(rows.split('\n').slice(2)).toEqual([
    '| `hp` | whole number, 1 to 5,000 | **required** | Health. |',
    '| `speed` | number, above 0, up to 9 | `2` | Pace. |',
    '| `size` | number, 0 or more | `hp` | Size. |',
  ]);
});

test('a key is shared only if its rows are the same at every depth', () => {
  const hp = z.number().describe('Health.');
  const aura = (radius: number) =>
    z.object({ radius: z.number().default(radius).describe('Reach.') }).describe('Aura.');
  const hero = z.object({ hp, aura: aura(1), speed: z.number().describe('Pace.') });
  expect(sharedKeys(hero, z.object({ hp, aura: aura(2) }))).toEqual(['hp']);
  expect(keyTable(hero, ['hp']).match(/^\| `[\w.]+`/gm)).toEqual(['| `aura`', '| `aura.radius`', '| `speed`']);
});
