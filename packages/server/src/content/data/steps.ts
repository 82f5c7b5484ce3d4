import { later, pixels, reference, share } from '@holdline/shared/content/fields';
import { PRIORITIES, SIDES } from '@holdline/shared/content/steps';
import type { Selector, Step, Target, Verb } from '@holdline/shared/content/steps';
import { z } from 'zod';
import { LIMITS } from '../reading/limits.ts';
import { isRecord } from '../reading/read-json.ts';
import { quote, type Report } from '../reading/report.ts';
import { chosenByValue } from '../reading/validate.ts';
import { BUILT_IN_VERBS, leadingVerb, verbList, type VerbReader, type VerbTable } from './verb-table.ts';

export const selectorSchema = z.object({
  who: z.enum(SIDES).describe('Which side. "allies" includes the owner, and "own_units" are its player\'s.'),
  around: z
    .enum(['self', 'other', 'pointer'])
    .optional()
    .describe('The centre of the search. Default: the owner, or the pointer for a power that no hero or unit casts.'),
  radius: pixels.default(0).describe('From centre to centre, the edge included. 0 is the whole map.'),
  except: z.enum(['self', 'other']).optional().describe('Leaves this one out.'),
  has: reference('testedTag').optional().describe('Only those with this tag.'),
  lacks: reference('testedTag').optional().describe('Only those without this tag.'),
  count: z.int().min(1).max(1e6).optional().describe('At most this many.'),
  by: z.enum(PRIORITIES).default('nearest').describe('Who comes first, for "count" and "chain".'),
  chain: share
    .optional()
    .describe("Each later target is sought around the one before, and gets this share of that one's amount."),
});

const targetField = z
  .union([z.enum(['self', 'other', 'pointer']), selectorSchema], {
    error: 'must be "self", "other", or a selector such as {"who": "foes", "radius": 100}.',
  })
  .optional()
  .describe('Whom it affects. Default: "other" if the trigger has one, else "self".');

/** Where two verbs share a key, the first one's description stands. */
const verbFields: z.ZodRawShape = Object.fromEntries(
  [...BUILT_IN_VERBS.values()]
    .flatMap(({ fields }) => Object.entries(fields))
    .filter(([key], index, all) => all.findIndex(([first]) => first === key) === index),
);

export const stepSchema = z.object(verbFields).partial().extend({ to: targetField });
export type StepEntry = Record<string, unknown> & { to?: z.output<typeof targetField> };

export const stepsField = z.array(stepSchema).max(LIMITS.stepsInAction).default([]);

/** A step with a custom verb has that verb's keys. So two verbs may give one key different types. */
function stepSchemaWith(verbs: VerbTable): z.ZodType {
  const custom = [...verbs].filter(([name]) => !BUILT_IN_VERBS.has(name));
  const anyStep = stepSchema.extend(Object.fromEntries(custom.map(([name]) => [name, z.unknown().optional()])));
  const schemas = new Map(custom.map(([name, { fields }]) => [name, anyStep.extend(fields)]));
  return chosenByValue((step) => {
    const keys = isRecord(step) ? Object.keys(step).filter((key) => step[key] !== null) : [];
    return schemas.get(leadingVerb(verbs, keys)?.[0] ?? '') ?? anyStep;
  });
}

/** The schema of an entry, with these verbs in its `do` if it has one. */
export function withVerbs<Schema extends z.ZodType>(schema: Schema, verbs: VerbTable): Schema {
  if (verbs === BUILT_IN_VERBS || !(schema instanceof z.ZodObject) || !('do' in schema.shape)) return schema;
  const steps = z.array(stepSchemaWith(verbs)).max(LIMITS.stepsInAction).default([]);
  return schema.extend({ do: later(steps) }) as z.ZodType as Schema;
}

/** What the steps of one entry can refer to. */
export interface Scope {
  verbs: VerbTable;
  /** How messages name it, such as `the trigger "spawn"`. */
  name: string;
  hasSelf: boolean;
  hasOther: boolean;
  hasPointer: boolean;
  hasBlow: boolean;
}

function checkParty(scope: Scope, party: Target | undefined, report: Report): void {
  if (party === 'other' && !scope.hasOther) report.error(`${scope.name} has no "other". Use "self" or a selector.`);
  if (party === 'pointer' && !scope.hasPointer)
    report.error('only a power, or an action with a "signal", has a pointer. Use "self" or "other".');
}

export function toSelector(entry: z.output<typeof selectorSchema>, scope: Scope, report: Report): Selector {
  const { around = 'self', radius, ...rest } = entry;
  checkParty(scope, around, report.at('around'));
  checkParty(scope, entry.except, report.at('except'));
  return { ...rest, around: around === 'self' && !scope.hasSelf ? 'pointer' : around, ...(radius > 0 && { radius }) };
}

function defaultTarget({ isForOwner, takesPlace }: VerbReader, scope: Scope): Target {
  if (takesPlace && scope.hasPointer) return 'pointer';
  return scope.hasOther && !isForOwner ? 'other' : 'self';
}

function readerOf(keys: string[], verbs: VerbTable, report: Report): VerbReader | undefined {
  const [name, reader] = leadingVerb(verbs, keys) ?? [];
  if (!reader) {
    const named = [...verbs.keys()].filter((verb) => keys.includes(verb));
    if (named.length === 0) report.error(`has no verb. Give it one of ${verbList(verbs)}`);
    else report.error(`has the verbs ${named.map(quote).join(' and ')}. Give each a step of its own.`);
    return undefined;
  }
  for (const key of keys.filter((given) => !(given in reader.fields))) {
    const fix = key in selectorSchema.shape ? 'Put it in "to", or remove it.' : 'Remove it.';
    report.at(key).error(`does not go with ${quote(name)}. ${fix}`);
  }
  return reader;
}

function warnOfIdleParts(verb: Verb, reader: VerbReader, to: Target, scope: Scope, report: Report): void {
  const amount = 'amount' in verb ? verb.amount : {};
  if (amount.atk && !scope.hasSelf)
    report.warn(`${scope.name} has no attack power, so that part is 0. Give "damage" or "heal" as a number.`);
  if (amount.hpLost && !scope.hasBlow) report.warn(`${scope.name} has no blow, so "hp_lost" is 0. Remove it.`);
  const { runsForNobody, takesPlace } = reader;
  const isNobody =
    to === 'pointer' ? !runsForNobody : to === 'self' && !scope.hasSelf && (takesPlace || !runsForNobody);
  if (verb.kind === 'vanish' && !scope.hasSelf) report.warn(`${scope.name} has no body to vanish. Remove the step.`);
  if (verb.kind === 'shoot' && to === 'self' && scope.hasSelf)
    report.at('to').warn('is "self", so it shoots its owner. Give a selector, such as {"who": "foes", "count": 1}.');
  if (isNobody)
    report
      .at('to')
      .warn(`is nobody, since ${quote(to)} has no body here. Give a selector, such as {"who": "foes", "radius": 100}.`);
}

function toStep({ to: given, ...keys }: StepEntry, scope: Scope, report: Report): Step[] {
  const reader = readerOf(Object.keys(keys), scope.verbs, report);
  if (!reader) return [];
  const verb = reader.read(keys);
  checkParty(scope, typeof given === 'string' ? given : undefined, report.at('to'));
  const to =
    typeof given === 'object' ? toSelector(given, scope, report.at('to')) : (given ?? defaultTarget(reader, scope));
  warnOfIdleParts(verb, reader, to, scope, report);
  return [{ to, verbs: [verb] }];
}

/** `report` is the entry's. */
export function toSteps(entries: StepEntry[], scope: Scope, report: Report): Step[] {
  return entries.flatMap((entry, index) => toStep(entry, scope, report.at('do', index)));
}
