import { identifier, text, toText } from '@holdline/shared/content/fields';
import { STEP_AIMS } from '@holdline/shared/content/steps';
import { z } from 'zod';
import { defaultOf } from '../sim/actions/abilities/custom/pack-steps.ts';
import type { CustomStep, CustomSteps, StepField } from '../sim/actions/abilities/custom/types.ts';
import { UserError } from '../user-error.ts';
import { fieldSchema, type StepForms } from './data/custom-verbs.ts';
import { stepSchema } from './data/steps.ts';
import { isRecord } from './reading/read-json.ts';
import { quote, Report } from './reading/report.ts';
import { suggestion } from './reading/suggest.ts';
import { validate } from './reading/validate.ts';

// Checks the definitions of custom steps, as a program gives them.

const optional = z.boolean().optional();
const number = z.number().optional();
const FIELD_KEYS = {
  number: { min: number, max: number, integer: z.boolean().optional(), default: z.unknown().optional() },
  boolean: { default: z.unknown().optional() },
  text: { choices: z.array(identifier).min(1).optional(), default: z.unknown().optional() },
  status: {},
  figure: {},
} satisfies Record<StepField['type'], z.ZodRawShape>;
const type = z.enum(Object.keys(FIELD_KEYS) as StepField['type'][]);

const definitionSchema = z.strictObject({
  fields: z.record(z.string(), z.unknown()).optional(),
  description: text.optional(),
  aim: z.enum(STEP_AIMS).optional(),
  apply: z
    .custom((apply) => typeof apply === 'function', { error: 'must be a function.', abort: true })
    .refine((apply) => !/Async|Generator/.test(Object.prototype.toString.call(apply)), {
      error: 'must be a plain function, since a tick cannot wait. Remove "async" or "*".',
    }),
});

const EXAMPLE = '{ execute: { apply(context) { … } } }';

/** `{ __proto__: step }` has no such key: it sets the prototype. */
function isPlain(value: unknown): value is Record<string, unknown> {
  return isRecord(value) && [Object.prototype, null].includes(Object.getPrototypeOf(value));
}

function checkName(name: string, report: Report): void {
  if (name === 'to' || name in Object.prototype) report.error('this name is reserved. Choose another.');
  else if (!/^[a-z]\w{0,63}$/i.test(name))
    report.error('a name has up to 64 letters, digits and underscores, and begins with a letter. Rename it.');
}

function checkField(value: unknown, report: Report): void {
  const typed = validate(z.object({ type }), value, report);
  if (!typed || !validate(z.strictObject({ type, optional, ...FIELD_KEYS[typed.type] }), value, report)) return;
  const field = value as StepField;
  if (field.type === 'number' && (field.min ?? -Infinity) > (field.max ?? Infinity))
    report.at('min').error('is more than "max".');
  else if (defaultOf(field) !== undefined) validate(fieldSchema(field), defaultOf(field), report.at('default'));
}

function checkDescription({ description = '', fields = {} }: CustomStep, report: Report): void {
  const known = ['to', ...Object.keys(fields)];
  for (const wording of Object.values(toText(description)))
    for (const [, key = ''] of wording.matchAll(/\{(\w+)%?\}/g))
      if (!known.includes(key)) report.error(`there is no field ${quote(key)}. ${suggestion(key, known)}`);
}

function checkStep(name: string, value: unknown, others: string[], report: Report): void {
  checkName(name, report);
  if (name !== 'to' && Object.hasOwn(stepSchema.shape, name))
    report.error('a built-in step has this key. Choose another name.');
  if (!isRecord(value)) return report.error(`must be an object with "apply". Steps go by verb, as in ${EXAMPLE}.`);
  if (!validate(definitionSchema, value, report)) return;
  for (const [key, field] of Object.entries(value.fields ?? {})) {
    const where = report.at('fields', key);
    checkName(key, where);
    if (others.includes(key)) where.error('another custom step has this name. Rename one of them.');
    checkField(field, where);
  }
  checkDescription(value as unknown as CustomStep, report.at('description'));
}

/** Throws a `UserError` that lists every mistake. `source` says where the steps come from. */
export function checkSteps(steps: unknown = {}, source = 'The option "steps"'): CustomSteps {
  if (!isPlain(steps)) throw new UserError(`${source} must be a plain object of steps by verb, such as ${EXAMPLE}.`);
  const report = new Report();
  const names = Object.keys(steps);
  report.attemptAll(() => {
    for (const name of names) {
      const others = names.filter((other) => other !== name);
      checkStep(name, steps[name], others, report.at(name));
    }
  });
  if (report.errors.size > 0) throw new UserError([`${source} cannot be used:`, ...report.errors].join('\n  '));
  return { ...steps } as CustomSteps;
}

/** Without their code, so that they can be sent to a thread. */
export function formsOf(steps: CustomSteps): StepForms {
  return Object.fromEntries(
    Object.entries(steps).map(([name, { fields, description, aim }]) => [name, { fields, description, aim }]),
  );
}
