import { InvalidArgumentError, Option, type Command } from 'commander';
import { UserError } from '../user-error.ts';

/** A flag with its environment twin: `--max-rooms` is also `HOLDLINE_MAX_ROOMS`. */
export function option(flags: string, description: string): Option {
  const flag = new Option(flags, description);
  return flag.env(`HOLDLINE_${flag.name().replaceAll('-', '_').toUpperCase()}`);
}

/** A flag that takes a whole number in a range. */
export function integerOption(flags: string, description: string, min: number, max = Number.MAX_SAFE_INTEGER): Option {
  return option(flags, description).argParser((text) => {
    const value = text.trim() === '' ? NaN : Number(text);
    if (Number.isInteger(value) && value >= min && value <= max) return value;
    const range = max === Number.MAX_SAFE_INTEGER ? `of at least ${min}` : `from ${min} to ${max}`;
    throw new InvalidArgumentError(`Give a whole number ${range}.`);
  });
}

/** It travels in an HTTP header. Commander's own message would repeat the secret. */
export function parseOperatorKey(text: string): string {
  if (/^[!-~]+( +[!-~]+)*$/.test(text)) return text;
  throw new UserError('--operator-key takes ASCII letters, digits and punctuation, and cannot be empty.');
}

/** Commander keeps the last value with no word. The values are not shown, since one may be a password. */
export function warnOfRepeatedFlags(command: Command): void {
  for (const flag of command.options) {
    let uses = 0;
    command.on(`option:${flag.name()}`, () => {
      if (++uses === 2)
        process.stderr.write(`warning: ${flag.long} is given more than once. Only the last one counts.\n`);
    });
  }
}

/** A compose file passes every variable that it names, set or not. */
export function forgetEmptyTwins(command: Command): void {
  for (const { envVar } of command.options) if (envVar && process.env[envVar] === '') delete process.env[envVar];
}

/** Commander takes any value of a switch's twin for on, `HOLDLINE_WATCH=false` included. */
export function heedSwitchesTurnedOff(command: Command): void {
  for (const flag of command.options) {
    if (!flag.isBoolean() || !flag.envVar || command.getOptionValueSource(flag.attributeName()) !== 'env') continue;
    if (/^(0|false|no|off|)$/i.test(process.env[flag.envVar] ?? ''))
      command.setOptionValue(flag.attributeName(), false);
  }
}
