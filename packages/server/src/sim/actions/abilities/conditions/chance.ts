import { share } from '@holdline/shared/content/fields';
import { randomShare } from '../../../random.ts';
import type { Condition } from './condition.ts';

export const chance: Condition<number> = {
  field: share.describe('The chance that it fires, from 0 to 1.'),
  holds: (odds, { world }) => randomShare(world) < odds,
};
