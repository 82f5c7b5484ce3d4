import type { Pack } from '../content/pack.ts';

export const STAGE_COUNT = 5;
/** How many boons a player chooses from. */
export const OFFER_SIZE = 3;

export function hasExpeditions({ boons }: Pick<Pack, 'boons'>): boolean {
  return Object.values(boons).some(({ twist }) => !twist);
}

/** The date in UTC, such as `2027-01-01`, which names a daily expedition. */
export function dayOf(epochMs: number): string {
  return new Date(epochMs).toISOString().slice(0, 10);
}
