// Lets `npm start` and `npm run test:e2e` work on a fresh clone: installs, then builds if the source has changed.
import { readdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { modified, root, run } from './ensure-installed.js';

const dist = resolve(root, process.env.HOLDLINE_DIST ?? 'dist');

function newestSource() {
  const files = ['packages/client/index.html', 'packages/client/vite.config.ts', 'scripts/build.js'];
  for (const folder of ['shared/src', 'server/src', 'client/src', 'client/public']) {
    const path = join(root, 'packages', folder);
    for (const name of readdirSync(path, { recursive: true })) files.push(join(path, name));
  }
  return Math.max(...files.map(modified));
}

if (Math.min(modified(join(dist, 'holdline.js')), modified(join(dist, 'client/index.html'))) < newestSource()) {
  run('node scripts/build.js');
}
