import type { Status } from '@holdline/shared/content/abilities';
import type { Reason } from '@holdline/shared/protocol/answers';
import type { ActionState, Entity } from '../entity.ts';
import type { AttributeChange } from '../events.ts';
import type { World } from '../world.ts';

/** What a player or a scenario says about an action that it starts or stops. */
export interface ActionRequest {
  unit?: number;
  class?: string;
  spot?: number;
  rarity?: number;
  health?: number;
  x?: number;
  y?: number;
}

/** One action on one entity. */
export interface ActionContext<Owner extends Entity = Entity> {
  world: World;
  owner: Owner;
  action: ActionState;
}

/** Paid by the commander of the owner's seat. */
export interface Cost {
  attribute: 'Attribute.Credits' | 'Attribute.Rage';
  amount: number;
}

/** The stateless half of an action. All that changes is in its `ActionState`, so a snapshot needs nothing from here. */
export interface ActionDefinition<Owner extends Entity = Entity> {
  tag: string;
  grants?: readonly string[];
  blockedBy?: readonly string[];
  cooldownTicks?: number;
  /** The cooldown that it has when it is added. */
  firstCooldownTicks?: number;
  autoStart?: boolean;
  /** It stops as soon as it has started. */
  instant?: boolean;
  /** Its `tick` is called while it is stopped too, so that it can start itself. */
  ticksWhileStopped?: boolean;
  /** Makes it an effect: adding it again refreshes it, a stun doesn't interrupt it, and stopping removes it. */
  status?: Status;

  /** Reasons of its own not to start, checked before the cost. */
  refusal?(context: ActionContext<Owner>, request: ActionRequest): Reason | null;
  cost?(context: ActionContext<Owner>, request: ActionRequest): Cost;
  /** A timed action sets its `durationTicks` here, with `setAction`, and calls `stopIfExpired` from its `tick`. */
  start?(context: ActionContext<Owner>, request: ActionRequest): void;
  /** Called every tick while it runs. */
  tick?(context: ActionContext<Owner>): void;
  stop?(context: ActionContext<Owner>, request: ActionRequest): void;
  /** Called in place of `stop` when the action is cancelled. */
  cancel?(context: ActionContext<Owner>): void;
  /** These two are called for a pawn's action, whether it runs or not. */
  onAttributeChanged?(context: ActionContext<Owner>, change: AttributeChange): void;
  onBlocked?(context: ActionContext<Owner>): void;
}

/** A pack's definitions by key. */
export type Catalog = ReadonlyMap<string, ActionDefinition>;

/** A built-in action's key is its tag. The others need more, since two skills, say, share one tag. */
export const DefinitionKey = {
  enemyAttack: 'enemy-attack',
  status: (id: string): string => `status:${id}`,
  skill: (id: string): string => `skill:${id}`,
  skillBuff: (id: string): string => `buff:${id}`,
  power: (id: string): string => `power:${id}`,
  enemyAction: (id: string): string => `enemy:${id}`,
};
