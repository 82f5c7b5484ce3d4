import { UserError } from './user-error.ts';

/** A value of a flag or an option is wrong. The message says what to give, and the catcher adds which one it is. */
export class BadValue extends UserError {}

export type Range = readonly [min: number, max?: number];

/** Takes a number, or its text. */
export function wholeNumber(given: unknown, [min, max = Number.MAX_SAFE_INTEGER]: Range): number {
  const value = typeof given === 'string' && given.trim() !== '' ? Number(given) : given;
  if (typeof value === 'number' && Number.isInteger(value) && value >= min && value <= max) return value;
  const range = max === Number.MAX_SAFE_INTEGER ? `of at least ${min}` : `from ${min} to ${max}`;
  throw new BadValue(`Give a whole number ${range}.`);
}
