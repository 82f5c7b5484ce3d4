import { join } from 'node:path';
import { ESLint } from 'eslint';
import { expect, test } from 'vitest';

const root = join(import.meta.dirname, '../../..');
const eslint = new ESLint({ cwd: root });

test.each([
  ['server/src/rooms/new.ts', "import '../store/saver.ts';", []],
  ['server/src/store/new.ts', "import '../rooms/ticker.ts';", ['upward']],
  ['server/src/store/new.ts', "export type { Ticker } from '../rooms/ticker.ts';", ['upward']],
  ['server/src/store/new.ts', "export type Ticker = import('../rooms/ticker.ts').Ticker;", ['upward']],
  ['server/src/store/new.ts', "await import('../rooms/ticker.ts');", ['upward']],
  ['server/src/store/backends/new.ts', "import '../saver.ts';", ['upward']],
  ['server/src/log.ts', "import './hosting/settings.ts';", ['upward']],
  ['server/src/new.ts', '', ['unlisted']],
  ['server/src/new/file.ts', '', ['unlisted']],
  ['server/src/rooms/new/file.ts', '', ['unlisted']],
  ['client/src/net/new.ts', "import '../ui/app.tsx';", ['upward']],
  ['client/src/ui/new.ts', "import '../new/file.ts';", ['unlisted']],
])('lint checks the order of folders: %s with "%s" gives %j', async (file, code, expected) => {
  const [{ messages }] = await eslint.lintText(code, { filePath: join(root, 'packages', file) });
  expect(messages.map(({ messageId }) => messageId)).toEqual(expected);
});

test.each([
  ["import '../sim/prefabs/enemy.ts';", 'no-restricted-imports'],
  ["import 'node:fs';", 'no-restricted-imports'],
  ['globalThis.world.data.kills++;', 'no-restricted-syntax'],
])('lint refuses "%s" in a match', async (code, rule) => {
  const [{ messages }] = await eslint.lintText(code, { filePath: join(root, 'packages/server/src/match/new.ts') });
  expect(messages.map(({ ruleId }) => ruleId)).toEqual([rule]);
});
