import type { z } from 'zod';
import type { Pawn } from '../../../queries.ts';
import type { ActionContext } from '../../definition.ts';
import type { Firing } from '../triggers/trigger.ts';

/** One key of an action's `if`. */
export interface Condition<Value> {
  /** What a pack may write, with its description. */
  field: z.ZodType<Value>;
  /** It needs a trigger that has an `other`. */
  readsOther?: boolean;
  holds(value: Value, context: ActionContext<Pawn>, firing: Firing): boolean;
}
