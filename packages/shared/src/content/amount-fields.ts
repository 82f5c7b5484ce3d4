import { z } from 'zod';
import { amount, factor } from './fields.ts';
import { DAMAGE_TYPES, type Amount } from './steps.ts';

const terms = z.object({
  base: amount.optional().describe('A plain number.'),
  atk: factor.optional().describe("A factor on the owner's attack power."),
  hp_max: factor.optional().describe("A factor on the recipient's max HP."),
  hp_lost: factor.optional().describe('A factor on the HP that the triggering blow took.'),
});

export const amountField = z.union([amount, terms], {
  error: 'must be a number of 0 or more, or terms to add up, such as {"base": 20, "atk": 0.5}.',
});

export const damageFields = {
  damage: amountField.describe('Deals this much, or gives a "shoot" step its damage.'),
  type: z.enum(DAMAGE_TYPES).optional().describe("The type of the damage. Default: the owner's."),
};

export function toAmount(entry: z.output<typeof amountField>): Amount {
  if (typeof entry === 'number') return { base: entry };
  const { base, atk, hp_max: hpMax, hp_lost: hpLost } = entry;
  return Object.fromEntries(Object.entries({ base, atk, hpMax, hpLost }).filter(([, term]) => term));
}
