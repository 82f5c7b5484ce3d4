import type { AttributeChange } from '../../events.ts';
import type { Pawn } from '../../queries.ts';
import type { ActionContext } from '../definition.ts';

/** A running status. `owner` is the pawn that carries it, and `action.instigator` is who gave it. */
export type StatusContext = ActionContext<Pawn>;

/**
 * What one numeric key of a status does. `amount` is the number that the pack gave.
 * Duration, refreshing, tags, replication and saving are the same for all statuses, and are in `effect.ts`.
 */
export interface StatusBehaviour {
  /** Explains the key in the pack reference and in editors. */
  description: string;
  start?(context: StatusContext, amount: number): void;
  /** Called once in each `period` of the status. */
  onPeriod?(context: StatusContext, amount: number): void;
  /** Called after any attribute of the carrier has changed. */
  onAttributeChanged?(context: StatusContext, amount: number, change: AttributeChange): void;
  stop?(context: StatusContext, amount: number): void;
}
