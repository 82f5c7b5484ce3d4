// Builds the server bundle and the web client. `node scripts/build.js server` or `client` builds just one.
import { chmodSync, mkdirSync, readdirSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import * as vite from 'vite';
import { buildBotTypes } from './build-bot-types.js';
import { bundle } from './bundle.js';

const root = resolve(import.meta.dirname, '..');
const dist = resolve(root, process.env.HOLDLINE_DIST ?? 'dist');
const only = process.argv[2];

async function buildServer() {
  mkdirSync(dist, { recursive: true });
  for (const name of readdirSync(dist)) if (name !== 'client') rmSync(join(dist, name), { recursive: true });
  const entryPoints = {
    holdline: 'packages/server/src/cli/main.ts',
    bot: 'packages/server/src/bots/api/index.ts',
    'load-worker': 'packages/server/src/bots/load/worker.ts',
  };
  await bundle(entryPoints, dist);
  buildBotTypes(join(dist, 'types'));
  chmodSync(join(dist, 'holdline.js'), 0o755);
}

function buildClient() {
  return vite.build({
    root: join(root, 'packages/client'),
    logLevel: 'warn',
    build: { outDir: join(dist, 'client'), emptyOutDir: true },
  });
}

await Promise.all([only !== 'client' && buildServer(), only !== 'server' && buildClient()]);
