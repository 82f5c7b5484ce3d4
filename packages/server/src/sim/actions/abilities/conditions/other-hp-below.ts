import { share } from '@holdline/shared/content/fields';
import { healthShareOf } from '../../../pawns.ts';
import type { Condition } from './condition.ts';

export const otherHpBelow: Condition<number> = {
  field: share.describe("The other party's HP is under this share of its max HP."),
  readsOther: true,
  holds: (limit, _context, { other }) => other !== undefined && healthShareOf(other) < limit,
};
