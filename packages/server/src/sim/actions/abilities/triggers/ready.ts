import type { Step } from '@holdline/shared/content/steps';
import { castBy } from '../cast.ts';
import { hasTarget } from '../run-steps.ts';
import { actsOnOwner } from '../steps/registry.ts';
import type { Trigger } from './trigger.ts';

function isForOwner({ to, verbs }: Step): boolean {
  return to === 'self' && verbs.some(actsOnOwner);
}

export const ready: Trigger = {
  description: 'it is off cooldown and a step has a target, which for healing is an injured one',
  other: null,
  listeners: {},
  isPolled: true,

  accepts({ world, owner }, { tag, steps }, { pointer = null }) {
    // A step such as `vanish` has no target to wait for, or a mine would go off as it was laid.
    const aimed = steps.filter((step) => !isForOwner(step));
    const cast = castBy(world, owner, tag, { pointer });
    return aimed.length === 0 || aimed.some((step) => hasTarget(cast, step));
  },
};
