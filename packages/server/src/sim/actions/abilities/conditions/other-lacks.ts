import { reference } from '@holdline/shared/content/fields';
import { hasTag } from '../../../entity.ts';
import type { Condition } from './condition.ts';

export const otherLacks: Condition<string> = {
  field: reference('testedTag').describe('The other party lacks this tag.'),
  readsOther: true,
  holds: (tag, _context, { other }) => other === undefined || !hasTag(other, tag),
};
