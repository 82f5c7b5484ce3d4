import { resolve } from 'node:path';
import * as esbuild from 'esbuild';

/** Bundles server code. The benchmark uses this too, so that it measures the code as it ships. */
export function bundle(entryPoints, outdir) {
  return esbuild.build({
    absWorkingDir: resolve(import.meta.dirname, '..'),
    entryPoints: {
      ...entryPoints,
      'store-worker': 'packages/server/src/store/worker.ts',
      'simulate-worker': 'packages/server/src/bots/simulate/worker.ts',
      'pack-worker': 'packages/server/src/content/library/worker.ts',
    },
    outdir,
    metafile: true,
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
}
