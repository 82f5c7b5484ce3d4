import { amount } from '@holdline/shared/content/fields';
import { addRage } from '../../../party.ts';
import { defineStep } from './step-definition.ts';

export const rage = defineStep('rage', {
  fields: { rage: amount.describe("Gives Rage to the owner's player.") },
  read: (entry) => entry,
  isForOwner: true,
  apply: ({ world, source }, verb, _target, share) => addRage(world, source.seat, verb.rage * share),
  applyToNobody: ({ world, source }, verb) => addRage(world, source.seat, verb.rage),
});
