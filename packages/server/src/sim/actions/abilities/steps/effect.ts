import { reference } from '@holdline/shared/content/fields';
import { giveStatus } from '../../../combat/health.ts';
import { defineStep } from './step-definition.ts';

export const effect = defineStep('effect', {
  fields: { effect: reference('statuses').describe('Gives this status.') },
  read: (entry) => ({ status: entry.effect }),
  apply: ({ world, source }, { status }, target) => giveStatus(world, target, status, source),
});
