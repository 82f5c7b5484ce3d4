import { reference, toText } from '@holdline/shared/content/fields';
import type { StepValue, Verbs } from '@holdline/shared/content/steps';
import { z } from 'zod';
import { defaultOf } from '../../sim/actions/abilities/custom/pack-steps.ts';
import type { CustomStep, StepField } from '../../sim/actions/abilities/custom/types.ts';
import type { VerbReader } from './verb-table.ts';

/** All that reading a pack needs of the custom steps. It is plain data. */
export type StepForms = Readonly<Record<string, Omit<CustomStep, 'apply'>>>;

const MAX_NUMBER = 1e9;
const MAX_TEXT_LENGTH = 200;

export function fieldSchema(field: StepField): z.ZodType<StepValue> {
  switch (field.type) {
    case 'number':
      return (field.integer ? z.int() : z.number()).min(field.min ?? -MAX_NUMBER).max(field.max ?? MAX_NUMBER);
    case 'boolean':
      return z.boolean();
    case 'text':
      return field.choices ? z.enum(field.choices) : z.string().max(MAX_TEXT_LENGTH);
    case 'status':
      return reference('statuses');
    case 'figure':
      return reference('figures');
  }
}

function keySchema(field: StepField): z.ZodType {
  const [schema, fallback] = [fieldSchema(field), defaultOf(field)];
  if (fallback !== undefined) return schema.default(fallback);
  return field.optional ? schema.optional() : schema;
}

export function customReader(name: string, form: StepForms[string]): VerbReader {
  const { fields = {}, description = '', aim = 'figure' } = form;
  const entries = Object.entries(fields);
  return {
    fields: { [name]: z.literal(true), ...Object.fromEntries(entries.map(([key, field]) => [key, keySchema(field)])) },
    takesPlace: aim === 'place',
    isForOwner: aim === 'owner',
    runsForNobody: aim !== 'figure',
    read(entry) {
      const given = entries.filter(([key]) => entry[key] !== undefined);
      const references: Verbs['custom']['references'] = {};
      for (const [key, { type }] of given) if (type === 'status' || type === 'figure') references[key] = type;
      const values = Object.fromEntries(given.map(([key]) => [key, entry[key] as StepValue]));
      return { kind: 'custom', name, aim, values, references, description: { ...toText(description) } };
    },
  };
}
