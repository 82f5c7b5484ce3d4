// Lets `npm start` and `npm test` work on a fresh clone: installs and builds whatever is missing or out of date.
import { execSync } from 'node:child_process';
import { readdirSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';

const root = resolve(import.meta.dirname, '..');
const dist = resolve(root, process.env.HOLDLINE_DIST ?? 'dist');

const modified = (path) => statSync(resolve(root, path), { throwIfNoEntry: false })?.mtimeMs ?? 0;
const run = (command) => execSync(command, { cwd: root, stdio: 'inherit' });

function newestSource() {
  const files = ['packages/client/index.html', 'packages/client/vite.config.ts', 'scripts/build.js'];
  for (const folder of ['shared/src', 'server/src', 'client/src', 'client/public']) {
    const path = join(root, 'packages', folder);
    for (const name of readdirSync(path, { recursive: true })) files.push(join(path, name));
  }
  return Math.max(...files.map(modified));
}

if (modified('node_modules/.package-lock.json') < modified('package-lock.json')) {
  // Its `prepare` step builds.
  run('npm ci --include=dev');
}
if (Math.min(modified(join(dist, 'holdline.js')), modified(join(dist, 'client/index.html'))) < newestSource()) {
  run('node scripts/build.js');
}
