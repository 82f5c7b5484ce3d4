import type { Amount } from '../content/steps.ts';

/** What the terms of an amount are factors on. */
export interface AmountTerms {
  atk: number;
  hpMax: number;
  hpLost: number;
}

export function amountOf({ base = 0, atk = 0, hpMax = 0, hpLost = 0 }: Amount, terms: AmountTerms): number {
  return base + atk * terms.atk + hpMax * terms.hpMax + hpLost * terms.hpLost;
}
