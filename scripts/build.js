// Builds the server bundle and the web client. `node scripts/build.js server` or `client` builds just one.
import { chmodSync, mkdirSync, readdirSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import * as vite from 'vite';
import { buildSchema } from './build-schema.js';
import { buildTypes } from './build-types.js';
import { bundle } from './bundle.js';
import { writeNotices } from './notices.js';

const root = resolve(import.meta.dirname, '..');
const dist = resolve(root, process.env.HOLDLINE_DIST ?? 'dist');
const only = process.argv[2];

/** What `exports` in package.json names. */
const LIBRARIES = {
  bot: 'packages/server/src/bots/api/index.ts',
  sim: 'packages/server/src/libraries/sim.ts',
  server: 'packages/server/src/libraries/server.ts',
};

async function buildServer() {
  mkdirSync(dist, { recursive: true });
  for (const name of readdirSync(dist)) if (name !== 'client') rmSync(join(dist, name), { recursive: true });
  const entryPoints = {
    holdline: 'packages/server/src/cli/main.ts',
    ...LIBRARIES,
    'load-worker': 'packages/server/src/bots/load/worker.ts',
    'user-module-hooks': 'packages/server/src/user-module-hooks.ts',
  };
  const { metafile } = await bundle(entryPoints, dist);
  const inputs = Object.values(metafile.outputs).flatMap((output) => Object.entries(output.inputs));
  const files = inputs.filter(([, input]) => input.bytesInOutput > 0).map(([path]) => resolve(root, path));
  writeNotices(dist, 'server', files);
  const libraries = Object.values(LIBRARIES).map((path) => join(root, path));
  buildTypes(libraries, join(dist, 'types'));
  await buildSchema(join(dist, 'schema'));
  chmodSync(join(dist, 'holdline.js'), 0o755);
}

/** Vite and Rolldown add small modules of their own, named as `\0vite/preload-helper.js` is. */
function fileOfModule(id) {
  return id.startsWith('\0') ? join(root, 'node_modules', id.slice(1).split('/')[0], 'package.json') : id;
}

async function buildClient() {
  const [source, outDir] = [join(root, 'packages/client'), join(dist, 'client')];
  const { output } = await vite.build({ root: source, logLevel: 'warn', build: { outDir, emptyOutDir: true } });
  const files = output.flatMap((file) =>
    file.type === 'chunk'
      ? file.moduleIds.map(fileOfModule)
      : file.originalFileNames.map((path) => resolve(source, path)),
  );
  writeNotices(outDir, 'web client', files);
}

await Promise.all([only !== 'client' && buildServer(), only !== 'server' && buildClient()]);
