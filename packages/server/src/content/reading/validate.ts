import { z } from 'zod';
import { formatCount } from './limits.ts';
import { isRecord } from './read-json.ts';
import { quote, type Report } from './report.ts';
import { suggestion } from './suggest.ts';

const MAX_VALUES_AT_ONCE = 10_000;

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
  const figure = `${comparison} ${formatCount(Number(bound))}`;
  if (Array.isArray(issue.input)) return `must list ${figure}, but lists ${formatCount(issue.input.length)}.`;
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

const choosers = new WeakMap<z.core.$ZodType, (value: unknown) => z.ZodType>();

/** Unlike a union, it has the messages of the one schema that `choose` picks. */
export function chosenByValue(choose: (value: unknown) => z.ZodType): z.ZodType {
  const schema = z.unknown().transform((value, context) => {
    const { data, error } = choose(value).safeParse(value, { error: describeIssue });
    for (const issue of error?.issues ?? []) context.addIssue({ ...issue });
    return data;
  });
  choosers.set(schema, choose);
  return schema;
}

/** The schema that a value of this shape has to meet, inside any defaults and alternatives. */
export function schemaFor(schema: z.core.$ZodType, value: unknown): z.core.$ZodType {
  if (schema instanceof z.ZodOptional || schema instanceof z.ZodDefault || schema instanceof z.ZodPrefault)
    return schemaFor(schema.unwrap(), value);
  if (!(schema instanceof z.ZodUnion) || schema instanceof z.ZodDiscriminatedUnion)
    return choosers.get(schema)?.(value) ?? schema;
  const fits = (option: z.core.$ZodType): boolean =>
    Array.isArray(value)
      ? option instanceof z.ZodArray
      : typeof value === 'string'
        ? option instanceof z.ZodEnum
        : option instanceof z.ZodObject || option instanceof z.ZodRecord;
  return schema.options.find(fits) ?? schema;
}

/** Subtracts the number of nested values from `budget`, and stops counting once it is below 0. */
function budgetLeft(value: unknown, budget: number): number {
  if (typeof value !== 'object' || value === null) return budget - 1;
  let left = budget - 1;
  for (const item of Array.isArray(value) ? value : Object.values(value)) {
    if ((left = budgetLeft(item, left)) < 0) break;
  }
  return left;
}

/**
 * Zod keeps every issue in memory until it finishes. So a large value is checked in parts, and a full report stops
 * it early.
 */
function validateParts(wrapped: z.core.$ZodType, value: unknown, report: Report): void {
  if (budgetLeft(value, MAX_VALUES_AT_ONCE) >= 0) return;
  const schema = schemaFor(wrapped, value);
  if (schema instanceof z.ZodArray && Array.isArray(value) && !(schema.element instanceof z.ZodUnknown))
    value.forEach((item, index) => validate(schema.element as z.ZodType, item, report.at(index)));
  if (!isRecord(value)) return;
  if (schema instanceof z.ZodRecord)
    for (const key in value) validate(schema.valueType as z.ZodType, value[key], report.at(key));
  if (schema instanceof z.ZodObject)
    for (const [key, field] of Object.entries<z.ZodType>(schema.shape))
      validateParts(field, value[key], report.at(key));
}

function reportIssues(issues: readonly z.core.$ZodIssue[], report: Report): void {
  for (const issue of issues) {
    // The alternative that has the value's shape can name the key that is wrong.
    const options = issue.code === 'invalid_union' ? issue.errors : [];
    const inner = options.find((option) => option.every(({ path }) => path.length > 0));
    if (inner) reportIssues(inner, report.at(...issue.path));
    else report.at(...issue.path).error(issue.message);
  }
}

/** If `value` does not fit the schema, reports each bad key in plain words and returns null. */
export function validate<Schema extends z.ZodType>(
  schema: Schema,
  value: unknown,
  report: Report,
): z.output<Schema> | null {
  validateParts(schema, value, report);
  const result = schema.safeParse(value, { error: describeIssue });
  reportIssues(result.error?.issues ?? [], report);
  return result.success ? result.data : null;
}
