// Builds the server bundle and the web client. `node scripts/build.js server` or `client` builds just one.
import { chmodSync, mkdirSync, readdirSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import * as esbuild from 'esbuild';
import * as vite from 'vite';

const root = resolve(import.meta.dirname, '..');
const dist = resolve(root, process.env.HOLDLINE_DIST ?? 'dist');
const only = process.argv[2];

async function buildServer() {
  mkdirSync(dist, { recursive: true });
  for (const name of readdirSync(dist)) if (name !== 'client') rmSync(join(dist, name), { recursive: true });
  await esbuild.build({
    absWorkingDir: root,
    entryPoints: { holdline: 'packages/server/src/cli/main.ts', 'store-worker': 'packages/server/src/store/worker.ts' },
    outdir: dist,
    bundle: true,
    // Colyseus is then loaded only by the commands that import it.
    splitting: true,
    format: 'esm',
    platform: 'node',
    target: 'node20.19',
    external: ['libsql'],
    // Its UMD build requires files in a way that a bundler can't follow.
    alias: { 'jsonc-parser': 'jsonc-parser/lib/esm/main.js' },
    define: { BUNDLED: 'true' },
    // Bundled CommonJS libraries still call `require` for Node's own modules.
    banner: {
      js: `#!/usr/bin/env node
import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);`,
    },
    logLevel: 'warning',
  });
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
