import { lookup, type Pack } from '@holdline/shared/content/pack';
import type { StepValue, Verb } from '@holdline/shared/content/steps';
import type { CustomStep, CustomSteps, StepField } from './types.ts';

// A pack is JSON, and names its custom steps. Their code goes beside it, under a key that a spread copies and JSON skips.

const CODE = Symbol('custom steps');
type PackWithCode = Pack & { [CODE]?: CustomSteps };

function customVerbsOf({ enemyActions, powers, skills }: Pack): Verb<'custom'>[] {
  return [...Object.values(enemyActions), ...Object.values(powers), ...Object.values(skills)]
    .flatMap(({ steps }) => steps.flatMap(({ verbs }) => verbs))
    .filter((verb) => verb.kind === 'custom');
}

/** The pack, ready to run these steps. One that uses none comes back as it is. */
export function withSteps(pack: Pack, steps: CustomSteps): Pack {
  if (customVerbsOf(pack).length === 0) return pack;
  const withCode: PackWithCode = { ...pack, [CODE]: { ...(pack as PackWithCode)[CODE], ...steps } };
  return withCode;
}

export function codeOf(pack: PackWithCode, name: string): CustomStep | undefined {
  return lookup(pack[CODE] ?? {}, name);
}

export function defaultOf(field: StepField): StepValue | undefined {
  return 'default' in field ? field.default : undefined;
}

/** A saved pack was checked against the step as it was then. */
function canRead({ fields = {} }: CustomStep, { values }: Verb<'custom'>): boolean {
  return Object.entries(fields).every(([key, field]) => {
    const value = lookup(values, key) ?? defaultOf(field);
    if (value === undefined) return field.optional;
    return typeof value === (field.type === 'number' || field.type === 'boolean' ? field.type : 'string');
  });
}

/** The steps that the pack uses, and has no code for that can read its values. */
export function missingSteps(pack: Pack): string[] {
  const missing = customVerbsOf(pack).filter((verb) => {
    const step = codeOf(pack, verb.name);
    return !step || !canRead(step, verb);
  });
  return [...new Set(missing.map(({ name }) => name))];
}

/** For a program that got the pack as JSON: the steps whose code it lacks do nothing. */
export function withIdleSteps(pack: Pack): Pack {
  return withSteps(pack, Object.fromEntries(missingSteps(pack).map((name) => [name, { apply() {} }])));
}
