import { z } from 'zod';
import { setAction } from '../../component.ts';
import type { Condition } from './condition.ts';

export const every: Condition<number> = {
  field: z.int().min(1).max(1e6).describe('It fires every nth time that the other conditions hold.'),
  holds(nth, context) {
    const count = ((context.action.count ?? 0) + 1) % nth;
    setAction(context, { count });
    return count === 0;
  },
};
