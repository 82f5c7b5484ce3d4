import { share } from '@holdline/shared/content/fields';
import { healthShareOf } from '../../../pawns.ts';
import type { Condition } from './condition.ts';

export const hpBelow: Condition<number> = {
  field: share.describe('Its HP is under this share of its max HP.'),
  holds: (limit, { owner }) => healthShareOf(owner) < limit,
};
