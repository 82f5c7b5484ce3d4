import { existsSync } from 'node:fs';
import { networkInterfaces } from 'node:os';
import { delimiter, join, resolve } from 'node:path';

function skip(what: string): null {
  process.stderr.write(`Skipping the tests that need ${what}.\n`);
  return null;
}

/** A test skips if a user's machine lacks something. In CI it fails. */
function missing(what: string): null {
  if (process.env.CI) throw new Error(`These tests need ${what}, and may not skip in CI.`);
  return skip(what);
}

/** The path of the first of these programs on PATH, for `describe.skipIf(!path)`. */
export function needProgram(...names: string[]): string | null {
  const folders = [...(process.env.PATH ?? '').split(delimiter), '/usr/sbin'];
  const paths = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  return paths.find((path) => existsSync(path)) ?? missing(`the program ${names[0]}`);
}

/** The headless shell is the same engine without the browser's own interface, and starts a page with less work. */
export function needChromium(): string | null {
  return (
    process.env.CHROMIUM_PATH ?? needProgram('chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome')
  );
}

/** One of this machine's own addresses that is not loopback. */
export function needLanAddress(): string | null {
  const addresses = Object.values(networkInterfaces()).flat();
  return addresses.find((own) => own?.family === 'IPv4' && !own.internal)?.address ?? missing('a network address');
}

/**
 * Another game's pack, which is kept in a folder beside the repository. A public clone has no such folder, so there
 * its tests skip even in CI. Put "Monster War" in their names: `scripts/ci-summary.js` allows only those to skip.
 */
export function needMonsterWar(): string | null {
  const shared = resolve(import.meta.dirname, '../../shared');
  const path = join(shared, 'packs/monster-war');
  if (existsSync(path)) return path;
  const what = 'the Monster War pack, which is not part of this repository (../shared/packs/monster-war)';
  return existsSync(shared) ? missing(what) : skip(what);
}
