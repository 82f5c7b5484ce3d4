// Lets `npm test` work on a fresh clone: installs the dependencies if they are missing or out of date.
import { execSync } from 'node:child_process';
import { statSync } from 'node:fs';
import { resolve } from 'node:path';

export const root = resolve(import.meta.dirname, '..');
export const modified = (path) => statSync(resolve(root, path), { throwIfNoEntry: false })?.mtimeMs ?? 0;
export const run = (command) => execSync(command, { cwd: root, stdio: 'inherit' });

if (modified('node_modules/.package-lock.json') < modified('package-lock.json')) run('npm ci --include=dev');
