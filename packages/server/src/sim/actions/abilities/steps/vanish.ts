import { z } from 'zod';
import { removePawn } from '../../../combat/removal.ts';
import type { Cast } from '../cast.ts';
import { defineStep } from './step-definition.ts';

function leave({ world, self }: Cast): void {
  if (self && !self.hero) removePawn(world, self, 'vanish');
}

export const vanish = defineStep('vanish', {
  fields: { vanish: z.literal(true).describe('The owner leaves play, with no death. A hero stays.') },
  read: () => ({}),
  isForOwner: true,
  apply: leave,
  applyToNobody: leave,
});
