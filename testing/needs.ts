import { existsSync } from 'node:fs';
import { networkInterfaces } from 'node:os';
import { delimiter, join, resolve } from 'node:path';

/** On a user's machine a test skips for want of something; in CI that is a failure. */
function missing(what: string): null {
  if (process.env.CI) throw new Error(`${what} is needed, and tests may not skip in CI.`);
  process.stderr.write(`Skipping the tests that need ${what}.\n`);
  return null;
}

/** The path of the first of these programs on PATH, for `describe.skipIf(!path)`. */
export function needProgram(...names: string[]): string | null {
  const folders = [...(process.env.PATH ?? '').split(delimiter), '/usr/sbin'];
  const paths = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  return paths.find((path) => existsSync(path)) ?? missing(`the program ${names[0]}`);
}

export function needChromium(): string | null {
  return process.env.CHROMIUM_PATH ?? needProgram('chromium', 'chromium-browser', 'google-chrome');
}

/** One of this machine's own addresses that is not loopback. */
export function needLanAddress(): string | null {
  const addresses = Object.values(networkInterfaces()).flat();
  return addresses.find((own) => own?.family === 'IPv4' && !own.internal)?.address ?? missing('a network address');
}

/** Another game's pack, which is kept outside this repository. */
export function needMonsterWar(): string | null {
  const path = resolve(import.meta.dirname, '../../shared/packs/monster-war');
  return existsSync(path) ? path : missing('the Monster War pack, at ../shared/packs/monster-war');
}
