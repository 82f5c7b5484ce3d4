import { reference } from '@holdline/shared/content/fields';
import { effectTag } from '@holdline/shared/rules/tags';
import { removeAction } from '../../component.ts';
import { defineStep } from './step-definition.ts';

export const dispel = defineStep('dispel', {
  fields: { dispel: reference('statuses').describe('Ends this status, with all its stacks.') },
  read: (entry) => ({ status: entry.dispel }),
  apply({ world }, { status }, target) {
    if (!target.removal) removeAction(world, target, effectTag(status));
  },
});
