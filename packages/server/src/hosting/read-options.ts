import { suggestion } from '../content/reading/suggest.ts';
import { UserError } from '../user-error.ts';
import { BadValue } from '../values.ts';
import type { Hooks, ServerOptions } from './server-options.ts';
import { RULES, type Rule } from './setting-rules.ts';
import { DEFAULT_SETTINGS, type Settings } from './settings.ts';

function hook(given: unknown): unknown {
  if (typeof given === 'function') return given;
  throw new BadValue('Give a function.');
}

const HOOK_RULES: Record<keyof Hooks, Rule<unknown>> = { onJoin: hook, onChat: hook, onResult: hook };

/** Its type keeps the public options in step with the settings. */
const OPTION_RULES: Record<keyof ServerOptions | keyof Settings, Rule<unknown>> = {
  ...RULES,
  // The object itself is kept, so that its methods have their `this`.
  hooks: (given: unknown) => (readAll('hook', HOOK_RULES, given), given),
} satisfies Record<keyof ServerOptions, unknown>;

/** An unknown name is an error, because a misspelt password or hook would leave the server open. */
function readAll(kind: string, rules: Record<string, Rule<unknown>>, given: unknown): Record<string, unknown> {
  if (typeof given !== 'object' || given === null || Array.isArray(given))
    throw new UserError(`createServer takes its ${kind}s as an object.`);
  const values: Record<string, unknown> = {};
  for (const [name, value] of Object.entries(given)) {
    const rule = Object.hasOwn(rules, name) && rules[name];
    if (!rule) throw new UserError(`createServer has no ${kind} "${name}". ${suggestion(name, Object.keys(rules))}`);
    try {
      if (value !== undefined) values[name] = rule(value);
    } catch (error) {
      throw error instanceof BadValue ? new UserError(`The ${kind} "${name}" is not valid. ${error.message}`) : error;
    }
  }
  return values;
}

/** Checks the options of `createServer`, and fills in the defaults. */
export function readOptions(options: ServerOptions): { settings: Settings; hooks: Hooks } {
  const { hooks = {}, ...given } = readAll('option', OPTION_RULES, options) as Partial<Settings> & { hooks?: Hooks };
  const settings = { ...DEFAULT_SETTINGS, ...given };
  if (settings.private && !settings.password) {
    throw new UserError(
      '--private needs a password, and none is set. Give --password or HOLDLINE_PASSWORD, or "password" to createServer.',
    );
  }
  return { settings, hooks };
}
