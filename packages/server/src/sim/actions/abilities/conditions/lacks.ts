import { reference } from '@holdline/shared/content/fields';
import { hasTag } from '../../../entity.ts';
import type { Condition } from './condition.ts';

export const lacks: Condition<string> = {
  field: reference('testedTag').describe('It lacks this tag.'),
  holds: (tag, { owner }) => !hasTag(owner, tag),
};
