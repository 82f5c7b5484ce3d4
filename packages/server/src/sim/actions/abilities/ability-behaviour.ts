import type { Ability } from '@holdline/shared/content/abilities';
import type { Reason } from '@holdline/shared/protocol/answers';
import type { Commander, Enemy } from '../../components.ts';
import type { ActionContext, ActionRequest } from '../definition.ts';

/** One use of a power or an enemy action. */
export interface Cast extends ActionContext<Commander | Enemy> {
  ability: Ability;
}

/** What is particular to a kind of ability. Cost, cooldown, tags, delay, triggers and combos are common to all. */
export interface AbilityBehaviour {
  /** It fires on `stopAction`, and not after its delay. */
  held: boolean;
  aim(ability: Pick<Ability, 'targets' | 'radius'>): Ability['aim'];
  /** The fields that a pack must give. */
  needs: (keyof Ability)[];
  refusal?(cast: Cast, request: ActionRequest): Reason | null;
  /** Whether an enemy's `ready` trigger should use it now; without this, always. */
  isWorthwhile?(cast: Cast): boolean;
  begin?(cast: Cast, request: ActionRequest): void;
  fire(cast: Cast): void;
}
