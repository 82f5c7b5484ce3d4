import type { Point } from '@holdline/shared/content/level';

// A step is somebody else's code, so each argument is checked before it reaches the world.

/** Far beyond any real amount, and far short of what the rules' factors could take to Infinity. */
const MAX_AMOUNT = 1e15;
const MAX_COORDINATE = 1e9;

function shown(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value);
  return typeof value === 'object' && value !== null ? 'another object' : String(value);
}

export function badArgument(wanted: string, given: unknown): TypeError {
  return new TypeError(`it needs ${wanted}, but got ${shown(given)}`);
}

export function toAmount(value: unknown): number {
  if (typeof value === 'number' && value >= 0 && value <= MAX_AMOUNT) return value;
  throw badArgument('a number from 0 to 1e15', value);
}

export function toCount(value: number, max: number): number {
  if (Number.isInteger(value) && value >= 0 && value <= max) return value;
  throw badArgument(`a whole number from 0 to ${max}`, value);
}

export function toChoice<Choice extends string>(value: Choice, choices: readonly Choice[]): Choice {
  if (choices.includes(value)) return value;
  throw badArgument(`one of ${choices.join(', ')}`, value);
}

export function toId(value: unknown, noun: string, ...tables: object[]): string {
  if (typeof value === 'string' && tables.some((table) => Object.hasOwn(table, value))) return value;
  throw badArgument(`the id of ${noun} in the pack`, value);
}

/** A copy, since the world may keep it. */
export function toPoint(value: Point | null | undefined): Point {
  const { x = NaN, y = NaN } = value ?? {};
  if ([x, y].every((part) => typeof part === 'number' && Math.abs(part) <= MAX_COORDINATE)) return { x, y };
  throw badArgument('a point with finite x and y', value);
}
