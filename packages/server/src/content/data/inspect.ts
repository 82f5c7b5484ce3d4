import { z } from 'zod';
import { isRecord } from '../reading/read-json.ts';
import { quote, type Report } from '../reading/report.ts';
import { nearMatch, suggestion } from '../reading/suggest.ts';
import { schemaFor, validate } from '../reading/validate.ts';
import { laterKeys, references, type ReferenceKind } from '@holdline/shared/content/fields';
import { BUILT_IN_VERBS, verbList, type VerbTable } from './verb-table.ts';

/** What the walk needs to know of the pack around the value. */
export interface Reader {
  checkReference(kind: ReferenceKind, value: string, report: Report): void;
  verbs?: VerbTable;
}

function fold(word: string): string {
  return word.normalize('NFKC').trim().toLowerCase();
}

/**
 * Walks a value beside its schema, before validation, so that one bad number does not hide other problems.
 * It warns of unknown keys and checks references. It returns a copy in which each choice has the schema's
 * letter case, and keys that are null or an empty reference are left out.
 */
export function inspect(wrapped: z.core.$ZodType, value: unknown, report: Report, reader: Reader): unknown {
  const schema = schemaFor(wrapped, value);
  const kind = references.get(schema)?.kind;
  if (kind && typeof value === 'string' && value) reader.checkReference(kind, value, report);
  if (schema instanceof z.ZodArray && Array.isArray(value))
    return value.map((item, index) => inspect(schema.element, item, report.at(index), reader));
  if (schema instanceof z.ZodEnum && typeof value === 'string')
    return schema.options.find((option) => fold(`${option}`) === fold(value)) ?? value;
  if (!isRecord(value)) return value;

  const { verbs = BUILT_IN_VERBS } = reader;
  const kept: Record<string, unknown> = {};
  for (const [key, item] of Object.entries(value)) {
    if (schema instanceof z.ZodRecord) {
      if (item === null && !(schema.valueType instanceof z.ZodNullable)) continue;
      inspect(schema.keyType, key, report.at(key), reader);
      kept[key] = inspect(schema.valueType, item, report.at(key), reader);
    } else if (schema instanceof z.ZodObject) {
      const field: z.core.$ZodType | undefined = Object.hasOwn(schema.shape, key) ? schema.shape[key] : undefined;
      if (!field) warnOfUnknownKey(key, Object.keys(schema.shape), value, report);
      else if (item === null || (item === '' && references.has(schemaFor(field, item)))) continue;
      else if (!laterKeys.has(field) || usesLanguage(schema, value, verbs))
        kept[key] = inspect(field, item, report.at(key), reader);
      else if (key === 'do' && Array.isArray(item) && item.length > 0)
        report.at(key).warn(`has no step with a verb, so it is ignored. The verbs are ${verbList(verbs)}`);
      else Object.assign(kept, inspectLaterKey(field as z.ZodType, key, item, report, reader));
    } else return value;
  }
  return kept;
}

const RELEASED_TRIGGERS = ['hurt', 'blocked', 'ready'];

function hasVerb(step: unknown, verbs: VerbTable): boolean {
  return isRecord(step) && Object.keys(step).some((key) => nearMatch(key, verbs.keys()));
}

/** Such an entry was not written for the first release, so its mistakes can all be errors. */
export function usesLanguage(
  schema: z.ZodType,
  { do: steps, trigger }: Record<string, unknown>,
  verbs: VerbTable,
): boolean {
  if (!(schema instanceof z.ZodObject)) return false;
  const hasSteps = 'do' in schema.shape && Array.isArray(steps) && steps.some((step) => hasVerb(step, verbs));
  return (
    hasSteps || ('trigger' in schema.shape && typeof trigger === 'string' && !RELEASED_TRIGGERS.includes(fold(trigger)))
  );
}

/** Gives the key with its value, or nothing if it has a mistake. A pack that once loaded must not gain an error. */
function inspectLaterKey(field: z.ZodType, key: string, item: unknown, report: Report, reader: Reader): object {
  const trial = report.at(key).detached();
  const inspected = trial.attemptAll(() => {
    const value = inspect(field, item, trial, reader);
    validate(field, value, trial);
    return { [key]: value };
  });
  report.mergeAsWarnings(trial, `Until then, ${quote(key)} is ignored.`);
  return trial.errors.size === 0 && inspected ? inspected : {};
}

function warnOfUnknownKey(key: string, known: string[], entry: object, report: Report): void {
  if (key === '$schema' || report.isWarningListFull) return;
  const unused = known.filter((name) => !Object.hasOwn(entry, name));
  const match = nearMatch(key, unused);
  report
    .at(key)
    .warn(`this key is unknown and does nothing. ${match ? `Did you mean ${quote(match)}?` : suggestion(key, known)}`);
}
