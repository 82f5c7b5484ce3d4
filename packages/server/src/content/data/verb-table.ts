import type { Verb } from '@holdline/shared/content/steps';
import type { z } from 'zod';
import { STEPS } from '../../sim/actions/abilities/steps/registry.ts';
import type { StepDefinition } from '../../sim/actions/abilities/steps/step-definition.ts';
import { customReader, type StepForms } from './custom-verbs.ts';

/** How a pack writes one verb, be it built in or custom. */
export interface VerbReader extends Pick<StepDefinition<object>, 'fields' | 'isForOwner' | 'takesPlace'> {
  fields: z.ZodRawShape;
  /** It does something when `to` is the pointer, or somebody who has no body. */
  runsForNobody: boolean;
  read(entry: Record<string, unknown>): Verb;
}

/** The verbs that one pack may use, by key. */
export type VerbTable = ReadonlyMap<string, VerbReader>;

export const BUILT_IN_VERBS: VerbTable = new Map(
  Object.entries<StepDefinition<object>>(STEPS).map(([kind, step]) => [
    kind,
    { ...step, runsForNobody: Boolean(step.applyToNobody), read: (entry) => ({ kind, ...step.read(entry) }) as Verb },
  ]),
);

export function verbTable(forms: StepForms): VerbTable {
  const custom = Object.entries(forms).map(([name, form]) => [name, customReader(name, form)] as const);
  return custom.length === 0 ? BUILT_IN_VERBS : new Map([...BUILT_IN_VERBS, ...custom]);
}

/** Of the verbs among these keys, the one that has the others as its own. `damage` is a verb, and a key of `shoot`. */
export function leadingVerb(verbs: VerbTable, keys: string[]): [name: string, reader: VerbReader] | undefined {
  const named = [...verbs].filter(([name]) => keys.includes(name));
  return named.find(([, { fields }]) => named.every(([other]) => Object.hasOwn(fields, other)));
}

/** Ends a message about a step with no verb. */
export function verbList(verbs: VerbTable): string {
  return `${[...verbs.keys()].join(', ')}. A verb that is written in code needs --steps, or a program's "steps".`;
}
