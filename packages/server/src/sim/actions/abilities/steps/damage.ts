import { damageFields, toAmount } from '@holdline/shared/content/amount-fields';
import { strike } from '../../../combat/health.ts';
import { amountFor } from '../cast.ts';
import { defineStep } from './step-definition.ts';

export const damage = defineStep('damage', {
  fields: damageFields,
  read: ({ damage: amount, type }) => ({ amount: toAmount(amount), ...(type && { type }) }),
  apply(cast, { amount, type = cast.damageType }, target, share) {
    const atk = amountFor(cast, amount, target) * cast.damageFactor * share;
    return strike(cast.world, target, atk, type, cast.source, cast.context);
  },
});
