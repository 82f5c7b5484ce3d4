import { amountField, toAmount } from '@holdline/shared/content/amount-fields';
import * as health from '../../../combat/health.ts';
import { amountFor } from '../cast.ts';
import { defineStep } from './step-definition.ts';

export const heal = defineStep('heal', {
  fields: { heal: amountField.describe('Restores this much HP.') },
  read: (entry) => ({ amount: toAmount(entry.heal) }),
  apply: (cast, { amount }, target, share) =>
    health.heal(cast.world, target, amountFor(cast, amount, target) * share, cast.source, cast.context),
});
