import { z } from 'zod';
import { removePawn } from '../../../combat/removal.ts';
import type { Cast } from '../cast.ts';
import { defineStep } from './step-definition.ts';

function leave({ world, self }: Cast): void {
  if (self) removePawn(world, self, 'vanish');
}

export const vanish = defineStep('vanish', {
  fields: { vanish: z.literal(true).describe('The owner leaves play, with no death.') },
  read: () => ({}),
  isForOwner: true,
  apply: leave,
  applyToNobody: leave,
});
