import { amount } from '@holdline/shared/content/fields';
import type { Verbs } from '@holdline/shared/content/steps';
import { awardCredits } from '../../../party.ts';
import type { Cast } from '../cast.ts';
import { defineStep } from './step-definition.ts';

function pay({ world, source, self }: Cast, verb: Verbs['credits'], share = 1): void {
  awardCredits(world, { seat: source.seat, amount: verb.credits * share, cause: 'step', from: self });
}

export const credits = defineStep('credits', {
  fields: { credits: amount.describe("Pays the owner's player.") },
  read: (entry) => entry,
  isForOwner: true,
  apply: (cast, verb, _target, share) => pay(cast, verb, share),
  applyToNobody: (cast, verb) => pay(cast, verb),
});
