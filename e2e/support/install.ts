import { execFile } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { ROOT } from './server.ts';

const NOT_SOURCE = /^(node_modules|dist(-.*)?|data|screenshots|\.git|\.env)$/;
const INSTALL = ['install', '--prefer-offline', '--no-audit', '--no-fund'];

/** A user's environment: it has none of the variables that npm and Vitest add. */
export const USER_ENV = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_(?!config_(registry|cache))|HOLDLINE_|NODE_ENV$|VITEST)/.test(name),
  ),
);

export async function run(cwd: string, program: string, ...args: string[]) {
  return (await promisify(execFile)(program, args, { cwd, env: USER_ENV })).stdout;
}

/** Installs a copy of this working tree into an empty folder, `dir`, as a user would. */
export async function install(from: 'tarball' | 'git') {
  const scratch = mkdtempSync(join(tmpdir(), 'holdline-install-'));
  const [source, dir] = [join(scratch, 'source'), join(scratch, 'user')];
  for (const name of readdirSync(ROOT).filter((name) => !NOT_SOURCE.test(name))) {
    cpSync(join(ROOT, name), join(source, name), {
      recursive: true,
      filter: (path) => basename(path) !== 'node_modules',
    });
  }
  mkdirSync(dir);
  writeFileSync(join(dir, 'package.json'), '{}');

  if (from === 'tarball') {
    symlinkSync(join(ROOT, 'node_modules'), join(source, 'node_modules'));
    await run(source, 'npm', 'pack');
    await run(
      dir,
      'npm',
      ...INSTALL,
      join(
        source,
        readdirSync(source).find((name) => name.endsWith('.tgz')),
      ),
    );
  } else {
    const author = ['-c', 'user.name=Test', '-c', 'user.email=test@example.com', '-c', 'commit.gpgsign=false'];
    for (const step of [['init'], ['add', '.'], ['commit', '-qm', 'Test']])
      await run(source, 'git', ...author, ...step);
    await run(dir, 'npm', ...INSTALL, '--allow-git=root', `git+${pathToFileURL(source)}`);
  }
  rmSync(source, { recursive: true });
  return { dir, [Symbol.dispose]: () => rmSync(scratch, { recursive: true }) };
}
