// `npm run bench`: bundles the benchmark as the server is bundled, and runs it.
import { rmSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { bundle } from '../scripts/bundle.js';

const dist = resolve(import.meta.dirname, '..', `${process.env.HOLDLINE_DIST ?? 'dist'}-bench`);
rmSync(dist, { recursive: true, force: true });
await bundle({ bench: 'bench/main.ts', 'bench-worker': 'bench/worker.ts', server: 'bench/server/main.ts' }, dist);
await import(pathToFileURL(resolve(dist, 'bench.js')).href);
