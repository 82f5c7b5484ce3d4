import { InvalidArgumentError, Option, type Command } from 'commander';
import { isOperatorKey, OPERATOR_KEY_RULE } from '../operator-key.ts';
import { UserError } from '../user-error.ts';
import { BadValue, wholeNumber } from '../values.ts';

/** A flag that can also be set by an environment variable: `--max-rooms` is also `HOLDLINE_MAX_ROOMS`. */
export function option(flags: string, description: string): Option {
  const flag = new Option(flags, description);
  return flag.env(`HOLDLINE_${flag.name().replaceAll('-', '_').toUpperCase()}`);
}

/** The range of each integer flag, for the flag reference. */
export const integerRanges = new WeakMap<Option, { min: number; max: number }>();

/** Makes a flag's parser of a rule that throws `BadValue`. Commander's message quotes the value. */
export function parserOf<Value>(rule: (text: string) => Value): (text: string) => Value {
  return (text) => {
    try {
      return rule(text);
    } catch (error) {
      throw error instanceof BadValue ? new InvalidArgumentError(error.message) : error;
    }
  };
}

/** A flag that takes a whole number in a range. */
export function integerOption(flags: string, description: string, min: number, max = Number.MAX_SAFE_INTEGER): Option {
  const flag = option(flags, description).argParser(parserOf((text) => wholeNumber(text, [min, max])));
  integerRanges.set(flag, { min, max });
  return flag;
}

/** This throws a `UserError`, because Commander's own error would print the key. */
export function parseOperatorKey(text: string): string {
  if (isOperatorKey(text)) return text;
  throw new UserError(`--operator-key takes ${OPERATOR_KEY_RULE}.`);
}

/** Commander silently keeps the last value. The warning shows no values, because one may be a password. */
export function warnOfRepeatedFlags(command: Command): void {
  for (const flag of command.options) {
    let uses = 0;
    command.on(`option:${flag.name()}`, () => {
      if (++uses === 2)
        process.stderr.write(`warning: ${flag.long} is given more than once. Only the last one counts.\n`);
    });
  }
}

/** A compose file passes every variable that it names, and an unset one arrives empty. */
export function unsetEmptyVariables(command: Command): void {
  for (const { envVar } of command.options) if (envVar && process.env[envVar] === '') delete process.env[envVar];
}

/** Commander turns a switch on if its variable has any value, even `HOLDLINE_JSON=false`. This turns it off again. */
export function applyOffVariables(command: Command): void {
  for (const flag of command.options) {
    if (!flag.isBoolean() || !flag.envVar || command.getOptionValueSource(flag.attributeName()) !== 'env') continue;
    if (/^(0|false|no|off|)$/i.test(process.env[flag.envVar] ?? ''))
      command.setOptionValue(flag.attributeName(), false);
  }
}
