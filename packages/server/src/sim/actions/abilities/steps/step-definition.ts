import type { Target, Verbs } from '@holdline/shared/content/steps';
import type { z } from 'zod';
import type { Pawn } from '../../../queries.ts';
import type { Cast } from '../cast.ts';

/** One verb of `do`: how a pack writes it, and what it does. Triggers, targets, cues and saving are the same for all. */
export interface StepDefinition<Data, Fields extends z.ZodRawShape = z.ZodRawShape> {
  /** The verb's own key, and any that may go with it. */
  fields: Fields;
  read(entry: z.output<z.ZodObject<Fields>>): Data;
  /** It acts on the owner or its player. So it goes to `self` by default, and `ready` doesn't wait for it. */
  isForOwner?: boolean;
  /** It needs only a place. So in a power it goes to the pointer by default. */
  takesPlace?: boolean;
  /** `target` may have left play. `share` is a chain's factor on the amount. Damage returns the HP that it took. */
  apply(cast: Cast, verb: Data, target: Pawn, share: number): number | void;
  /** Called in place of `apply` when `to` is the pointer, or names somebody who has no body. */
  applyToNobody?(cast: Cast, verb: Data, to: Extract<Target, string>): void;
}

/** The part of a verb that a battle needs. */
export type StepRunner<Data> = Pick<StepDefinition<Data>, 'apply' | 'applyToNobody'>;

/** Gives `read` the type of what `fields` parse. */
export function defineStep<Kind extends keyof Verbs, Fields extends z.ZodRawShape>(
  _kind: Kind,
  definition: StepDefinition<Verbs[Kind], Fields>,
): StepDefinition<Verbs[Kind]> {
  return definition;
}
