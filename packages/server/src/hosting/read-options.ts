import { isRecord } from '../content/reading/read-json.ts';
import { nearMatch, suggestion } from '../content/reading/suggest.ts';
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

/** An object's own keys, and those that it inherits, such as the methods of its class. */
function namesIn(object: object | null): string[] {
  if (object === null || object === Object.prototype) return [];
  return [...Object.getOwnPropertyNames(object), ...namesIn(Object.getPrototypeOf(object))];
}

/** An instance of a class has state and helpers too, so only the names that look like hooks are checked. */
function hooksIn(given: unknown): unknown {
  if (!isRecord(given) || [Object.prototype, null].includes(Object.getPrototypeOf(given))) return given;
  const names = namesIn(given).filter((name) => nearMatch(name, Object.keys(HOOK_RULES)));
  // A promise of the hooks, for one, would leave the server open.
  if (names.length === 0) throw new BadValue(`It has none of ${Object.keys(HOOK_RULES).join(', ')}.`);
  return Object.fromEntries(names.map((name) => [name, given[name]]));
}

/** Its type keeps the public options in step with the settings. */
const OPTION_RULES: Record<keyof ServerOptions | keyof Settings, Rule<unknown>> = {
  ...RULES,
  // The object itself is kept, so that its methods have their `this`.
  hooks: (given: unknown) => (readAll('hook', HOOK_RULES, hooksIn(given)), given),
} satisfies Record<keyof ServerOptions, unknown>;

/** An unknown name is an error, because a misspelt password or hook would leave the server open. */
function readAll(kind: string, rules: Record<string, Rule<unknown>>, given: unknown): Record<string, unknown> {
  if (!isRecord(given)) throw new UserError(`createServer takes its ${kind}s as an object.`);
  const values: Record<string, unknown> = {};
  // A password may be inherited, or be a getter of a class.
  for (const name of new Set([...Object.keys(given), ...Object.keys(rules)])) {
    const value = given[name];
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
  if (settings.private && !settings.password)
    throw new UserError('The option "private" needs a password, and none is set. Give "password" too.');
  return { settings, hooks };
}
