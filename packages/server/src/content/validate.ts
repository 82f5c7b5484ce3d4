import type { z } from 'zod';
import { count } from './limits.ts';
import { quote, type Report } from './report.ts';
import { suggestion } from './suggest.ts';

const TYPE_NAMES: Record<string, string> = {
  number: 'a number',
  int: 'a whole number',
  string: 'text in double quotes',
  boolean: 'true or false',
  array: 'a list in [ ]',
  object: 'an object in { }',
  record: 'an object in { }',
};

function describeBound(issue: z.core.$ZodRawIssue, comparison: string, bound: number | bigint): string {
  const figure = `${comparison} ${count(Number(bound))}`;
  if (Array.isArray(issue.input)) return `must list ${figure}, but lists ${count(issue.input.length)}.`;
  if (typeof issue.input === 'string') return issue.input ? `must have ${figure} characters.` : 'must not be empty.';
  return `must be ${figure}, but is ${quote(issue.input)}.`;
}

function describeIssue(issue: z.core.$ZodRawIssue): string | undefined {
  const { input } = issue;
  switch (issue.code) {
    case 'invalid_type': {
      const wanted = TYPE_NAMES[issue.expected] ?? issue.expected;
      if (input === undefined) return `is missing. Add it, as ${wanted}.`;
      const isQuoted = typeof input === 'string' && /^(-?[\d.]+|true|false)$/.test(input);
      return `must be ${wanted}, but is ${quote(input)}.${isQuoted ? ' Remove the quotes.' : ''}`;
    }
    case 'too_small':
      return describeBound(issue, issue.inclusive ? 'at least' : 'more than', issue.minimum);
    case 'too_big':
      return describeBound(issue, 'at most', issue.maximum);
    case 'invalid_value': {
      const choices = issue.values.map(String);
      if (input === undefined) return `is missing. Add it, as one of ${choices.join(', ')}.`;
      return `cannot be ${quote(input)}. ${suggestion(typeof input === 'string' ? input : '', choices)}`;
    }
    case 'unrecognized_keys': {
      const [key = ''] = issue.keys;
      return `the key ${quote(key)} is unknown. ${suggestion(key, Object.keys((issue.inst as z.ZodObject).shape))}`;
    }
    case 'invalid_key':
      return `this name ${issue.issues[0]?.message ?? 'is not allowed.'}`;
    default:
      return undefined;
  }
}

/** Gives null, having reported each bad key in plain words, if `value` does not fit. */
export function validate<Schema extends z.ZodType>(
  schema: Schema,
  value: unknown,
  report: Report,
): z.output<Schema> | null {
  const result = schema.safeParse(value, { error: describeIssue });
  for (const issue of result.error?.issues ?? []) report.at(...issue.path).error(issue.message);
  return result.success ? result.data : null;
}
