import type { Ability } from '@holdline/shared/content/abilities';
import type { Point } from '@holdline/shared/content/level';
import type { Reason } from '@holdline/shared/protocol/answers';
import type { ActionContext, ActionRequest } from '../definition.ts';

/** One use of a power or an enemy action. `owner` is the player's commander, or the enemy. */
export interface Cast extends ActionContext {
  ability: Ability;
}

/**
 * What is particular to one kind of ability. Cost, cooldown, tags, delay, triggers, combos and the cue that clients see
 * are the same for all, and are in `ability.ts`.
 */
export interface AbilityBehaviour {
  /** It fires on `stopAction`, and not after its delay. */
  held: boolean;
  /** What a request must give: nothing, a point, or a point and one of the player's units. */
  aim(ability: Pick<Ability, 'targets' | 'radius'>): Ability['aim'];
  /** The fields that a pack must give. */
  needs: (keyof Ability)[];
  /** Clients get its cue as it starts. Without this, they get it as it fires. */
  cueAtStart?: boolean;
  refusal?(cast: Cast, request: ActionRequest): Reason | null;
  /** Whether an enemy's `ready` trigger should use it now. Without this, it always does. */
  isWorthwhile?(cast: Cast): boolean;
  begin?(cast: Cast, request: ActionRequest): void;
  /** A multiplier of its own on this cast's damage. */
  damageFactor?(cast: Cast): number;
  /** `factor` is `damageFactor` times the boost of a team combo. */
  fire(cast: Cast, factor: number): void;
}

/** Where a cast takes effect: at its owner if that has a position, else at the aim, if there is one. */
export function centreOf({ owner, action }: Cast): Point | null {
  return owner.position ?? action.aim;
}
