import type { Pawn } from '../../queries.ts';
import type { ActionContext } from '../definition.ts';

/** A running status. `owner` is the pawn that carries it, and `action.instigator` is who gave it. */
export type StatusContext = ActionContext<Pawn>;

/**
 * What one numeric key of a status does. `amount` is the number that the pack gave.
 * Duration, stacks, tags, replication and saving are the same for all statuses, and are in `effect.ts`.
 */
export interface StatusBehaviour {
  /** Explains the key in the pack reference and in editors. */
  description: string;
  start?(context: StatusContext, amount: number): void;
  /** Called once in each `period` of the status. */
  onPeriod?(context: StatusContext, amount: number): void;
  /** Called when the status is given again, or loses stacks. `action.stacks` has their number. */
  refresh?(context: StatusContext, amount: number): void;
  stop?(context: StatusContext, amount: number): void;
}
