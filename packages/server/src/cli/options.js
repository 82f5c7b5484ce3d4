import { InvalidArgumentError, Option } from 'commander';
import { UserError } from '../user-error.ts';
/** A flag that can also be set by an environment variable: `--max-rooms` is also `HOLDLINE_MAX_ROOMS`. */
export function option(flags, description) {
    const flag = new Option(flags, description);
    return flag.env(`HOLDLINE_${flag.name().replaceAll('-', '_').toUpperCase()}`);
}
/** The range of each integer flag, for the flag reference. */
export const integerRanges = new WeakMap();
/** A flag that takes a whole number in a range. */
export function integerOption(flags, description, min, max = Number.MAX_SAFE_INTEGER) {
    const range = max === Number.MAX_SAFE_INTEGER ? `of at least ${min}` : `from ${min} to ${max}`;
    const flag = option(flags, description).argParser((text) => {
        const value = text.trim() === '' ? NaN : Number(text);
        if (Number.isInteger(value) && value >= min && value <= max)
            return value;
        throw new InvalidArgumentError(`Give a whole number ${range}.`);
    });
    integerRanges.set(flag, { min, max });
    return flag;
}
/** The key must fit in an HTTP header. This throws a `UserError`, because Commander's own error would print the key. */
export function parseOperatorKey(text) {
    if (/^[!-~]+( +[!-~]+)*$/.test(text))
        return text;
    throw new UserError('--operator-key takes ASCII letters, digits and punctuation, and cannot be empty.');
}
/** Commander silently keeps the last value. The warning shows no values, because one may be a password. */
export function warnOfRepeatedFlags(command) {
    for (const flag of command.options) {
        let uses = 0;
        command.on(`option:${flag.name()}`, () => {
            if (++uses === 2)
                process.stderr.write(`warning: ${flag.long} is given more than once. Only the last one counts.\n`);
        });
    }
}
/** A compose file passes every variable that it names, and an unset one arrives empty. */
export function unsetEmptyVariables(command) {
    for (const { envVar } of command.options)
        if (envVar && process.env[envVar] === '')
            delete process.env[envVar];
}
/** Commander turns a switch on if its variable has any value, even `HOLDLINE_JSON=false`. This turns it off again. */
export function applyOffVariables(command) {
    for (const flag of command.options) {
        if (!flag.isBoolean() || !flag.envVar || command.getOptionValueSource(flag.attributeName()) !== 'env')
            continue;
        if (/^(0|false|no|off|)$/i.test(process.env[flag.envVar] ?? ''))
            command.setOptionValue(flag.attributeName(), false);
    }
}
