import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { build } from 'esbuild';
import { expect, test } from 'vitest';
import { scratchFolder, writeFiles } from '../packages/server/src/content/testing/scratch-pack.ts';
import { ROOT } from './support/server.ts';

const FILES = {
  'package.json': { type: 'commonjs' },
  'shapes.ts': 'export interface Shape { n: number }\nexport class Box { constructor(public n: number) {} }',
  'parts/index.ts': 'export const one: number = 1;',
  'more.mts': 'export default 100 as number;',
  'plain.mjs': 'export default 1000;',
  'bot.ts': [
    '\uFEFFimport type { Turn } from "holdline/bot";',
    'import { Box, Shape } from "./shapes.js";',
    'import { Box as Same } from "./shapes.ts";',
    'import { one } from "./parts";',
    'import more from "./more.mjs";',
    'import plain from "./plain.mjs";',
    'enum Size { Small = 10, Large }',
    'const box: Shape = await Promise.resolve(new Box(Size.Small));',
    'export default box instanceof Same && one + box.n + more + plain;',
  ].join('\r\n'),
  'typo.ts': 'interface A {\n  a: 1;\n}\nlet b: A = ;',
  'twice.ts': 'let a: number;\nlet a: string;',
  'uses-twice.ts': 'import "./twice.ts";',
  'typo.mjs': '\n\nlet b = ;',
  'throws.ts': 'enum A {\n  B,\n}\nthrow new Error("not today");',
};

/** Vitest and tsx would load the files themselves, so plain Node imports them, in a worker thread. */
const IMPORT_EACH = `
  import { isMainThread, Worker } from 'node:worker_threads';
  import { importUserModule } from './user-module.js';
  if (isMainThread) new Worker(new URL(import.meta.url), { argv: process.argv.slice(2) });
  else
    for (const file of process.argv.slice(2))
      console.log(await importUserModule(file).then((found) => String(found.default), (error) => error.message));
`;

test('loads TypeScript as people write it, and names the file and line of a mistake', async () => {
  const program = writeFiles(scratchFolder(), { 'package.json': { type: 'module' }, 'main.js': IMPORT_EACH });
  const entryPoints = ['user-module.ts', 'user-module-hooks.ts'].map((name) => join(ROOT, 'packages/server/src', name));
  await build({
    entryPoints,
    outdir: program,
    bundle: true,
    format: 'esm',
    platform: 'node',
    mainFields: ['module', 'main'],
    define: { BUNDLED: 'true' },
  });
  const cwd = writeFiles(join(scratchFolder(), 'my bots #1 塔'), FILES);
  const files = ['bot.ts', 'typo.ts', 'uses-twice.ts', 'typo.mjs', 'throws.ts', 'parts'];
  const printed = execFileSync(process.execPath, [join(program, 'main.js'), ...files], { cwd, encoding: 'utf8' });
  expect(printed.trim().split('\n')).toEqual([
    '1111',
    'typo.ts could not be loaded: SyntaxError: Unexpected token (typo.ts:4)',
    "uses-twice.ts could not be loaded: SyntaxError: Identifier 'a' has already been declared (twice.ts:2)",
    "typo.mjs could not be loaded: SyntaxError: Unexpected token ';' (typo.mjs:3)",
    'throws.ts could not be loaded: Error: not today (throws.ts:4:7)',
    `There is no file ${join(cwd, 'parts')}.`,
  ]);
});
