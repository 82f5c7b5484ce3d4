// Building blocks for property tests. `noBias` stops fast-check from favouring the smallest and the first values.
import fc from 'fast-check';

export const oneOf = <Value>(...values: Value[]) => fc.noBias(fc.constantFrom(...values));
export const between = (min, max) => fc.noBias(fc.integer({ min, max }));
export const listOf = (item, minLength, maxLength) => fc.noBias(fc.array(item, { minLength, maxLength, size: 'max' }));
/** An object with an `entry` under each name. */
export const table = (names, entry) => fc.record(Object.fromEntries(names.map((name) => [name, entry])));
/** `base`, with these fields laid over it. */
export const over = (base, fields) => fc.record(fields).map((entry) => ({ ...base, ...entry }));
export const ids = (prefix, count) => Array.from({ length: count }, (_, n) => `${prefix}${n}`);
