import type { StepAim } from '@holdline/shared/content/steps';
import type { CustomStep, StepFields } from './types.ts';

/** Returns its argument. It gives `apply` the types of the values that `fields` describes. */
export function defineStep<const Fields extends StepFields = Record<never, never>, Aim extends StepAim = 'figure'>(
  step: CustomStep<Fields, Aim>,
): CustomStep {
  return step as CustomStep;
}
