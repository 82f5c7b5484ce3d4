import type { Status } from '@holdline/shared/content/abilities';
import type { Point } from '@holdline/shared/content/level';
import type { Priority } from '@holdline/shared/content/steps';
import type { Reason } from '@holdline/shared/protocol/answers';
import type { ActionState, Entity, Instigator } from '../entity.ts';
import type { World } from '../world.ts';
import type { Firing } from './abilities/triggers/trigger.ts';

/** What a player, a scenario or a trigger says about an action that it starts or stops. */
export interface ActionRequest {
  unit?: number;
  class?: string;
  spot?: number;
  rarity?: number;
  health?: number;
  x?: number;
  y?: number;
  priority?: Priority;
  auto?: boolean;
  firing?: Firing;
}

export function aimOf({ x, y }: ActionRequest): Point | null {
  return x !== undefined && y !== undefined ? { x, y } : null;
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
  /** Its owner gets it with the first start that is accepted, so that those who never use it don't carry it. */
  onDemand?: boolean;
  /** It can start and run after its owner has died. */
  outlivesOwner?: boolean;
  /** How many blows from heroes and powers stop it while its signal is up. */
  interruptBlows?: number;
  /** Makes it an effect: a stun doesn't interrupt it, and stopping removes it. */
  status?: Status;

  /** Reasons of its own not to start, checked before the cost. */
  refusal?(context: ActionContext<Owner>, request: ActionRequest): Reason | null;
  cost?(context: ActionContext<Owner>, request: ActionRequest): Cost;
  /** A timed action sets its `durationTicks` here, with `setAction`, and calls `stopIfExpired` from its `tick`. */
  start?(context: ActionContext<Owner>, request: ActionRequest): void;
  /** Called every tick while it runs. */
  tick?(context: ActionContext<Owner>): void;
  /** The next tick in which `tick` could have work, so that its owner may sleep. It is only for speed. */
  nextWorkTick?(context: ActionContext<Owner>): number;
  stop?(context: ActionContext<Owner>, request: ActionRequest): void;
  /** Called in place of `stop` when the action is cancelled. */
  cancel?(context: ActionContext<Owner>): void;
  /** Called when an owner that has it is given it again. */
  reapply?(context: ActionContext<Owner>, instigator: Instigator): void;
  /** Called for each trigger that happens to its owner, whether it runs or not. */
  onTrigger?(context: ActionContext<Owner>, firing: Firing): void;
}

/** States hold this `key`, so that thousands of them share one string. */
export type CatalogEntry = ActionDefinition & { key: string };

/** A pack's definitions by key. */
export type Catalog = ReadonlyMap<string, CatalogEntry>;

/** A built-in action's key is its tag. The others need more, since two skills, say, share one tag. */
export const DefinitionKey = {
  enemyAttack: 'enemy-attack',
  status: (id: string): string => `status:${id}`,
  skill: (id: string): string => `skill:${id}`,
  skillBuff: (id: string): string => `buff:${id}`,
  power: (id: string): string => `power:${id}`,
  /** Saves know a triggered action by this key, whoever has it. */
  triggered: (id: string): string => `enemy:${id}`,
};
