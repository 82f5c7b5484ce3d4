import { realpathSync, statSync } from 'node:fs';
import { register } from 'node:module';
import { dirname, isAbsolute, join, relative, resolve } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { runInNewContext } from 'node:vm';
import { IS_BUNDLED } from './paths.ts';
import { UserError } from './user-error.ts';

/** The build puts the hooks' bundle beside this one. */
const HOOKS = new URL(`user-module-hooks.${IS_BUNDLED ? 'js' : 'ts'}`, import.meta.url);

/** Each thread has its own hooks, and its own copy of this. */
let hasHooks = false;

/** The stack of a syntax error begins with the file and line. */
const PLACE = /^(.+):(\d+)\n/;

/** Node keeps a syntax error's place out of its stack until the error passes through a script. */
function revealPlace(error: SyntaxError): void {
  try {
    runInNewContext('throw error', { error });
  } catch {
    // It is the same error.
  }
}

/** The place of a syntax error, or else the innermost call in `file`, with its line. */
function placeOf({ stack = '' }: Error, file: string): string | undefined {
  const path = realpathSync(file);
  const [, source = '', line] = PLACE.exec(stack) ?? [];
  const faulty = source.startsWith('file:') ? fileURLToPath(source) : source;
  if (isAbsolute(faulty))
    return `${faulty === path ? file : join(dirname(file), relative(dirname(path), faulty))}:${line}`;
  // A CommonJS file is named by its path, and a module by its URL.
  const calls = [pathToFileURL(path).href, path].map((name) => /^\d+:\d+/.exec(stack.split(`${name}:`)[1] ?? ''));
  const call = calls.find(Boolean);
  return call ? `${file}:${call[0]}` : undefined;
}

/** Describes what the user's module in `file` threw: the message, the file and the line, with no stack trace. */
export function describeUserFailure(error: unknown, file: string): string {
  const place = error instanceof Error && statSync(file, { throwIfNoEntry: false }) && placeOf(error, file);
  return place ? `${String(error)} (${place})` : String(error);
}

/** Imports a user's JavaScript or TypeScript file. Types are removed, not checked. A failure is a `UserError`. */
export async function importUserModule(file: string): Promise<{ default?: unknown }> {
  if (!statSync(file, { throwIfNoEntry: false })?.isFile()) throw new UserError(`There is no file ${resolve(file)}.`);
  if (/\.m?ts$/.test(file) && !hasHooks) {
    register(HOOKS);
    hasHooks = true;
  }
  try {
    return (await import(pathToFileURL(resolve(file)).href)) as { default?: unknown };
  } catch (error) {
    if (error instanceof SyntaxError && !PLACE.test(error.stack ?? '')) revealPlace(error);
    throw new UserError(`${file} could not be loaded: ${describeUserFailure(error, file)}`);
  }
}
