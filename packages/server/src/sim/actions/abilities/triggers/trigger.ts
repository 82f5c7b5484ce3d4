import type { Ability } from '@holdline/shared/content/abilities';
import type { Point } from '@holdline/shared/content/level';
import type { TriggerName } from '@holdline/shared/content/steps';
import type { Instigator } from '../../../entity.ts';
import type { Listeners } from '../../../events.ts';
import type { Pawn } from '../../../queries.ts';
import type { World } from '../../../world.ts';
import { definitionOf, getAction } from '../../component.ts';
import type { ActionContext } from '../../definition.ts';

/** A trigger as it happens to one pawn. */
export interface Firing {
  trigger: TriggerName;
  /** Absent if the other party has no body, as with a power, or has gone. */
  other?: Pawn;
  /** These three describe the blow, if there was one. */
  source?: Instigator;
  hpLost?: number;
  context?: readonly string[];
  /** The place of an action that has a signal. */
  pointer?: Point;
}

/** One value of an action's `trigger`. */
export interface Trigger {
  /** When it fires, for the pack reference and editors. */
  description: string;
  /** Who `other` is, or null for nobody. */
  other: string | null;
  /** It comes with a blow, so that `hp_lost` means something. */
  hasBlow?: boolean;
  /** The events that set it off. They call `fireTrigger`. */
  listeners: Listeners;
  /** It is tried in every tick instead. */
  isPolled?: boolean;
  outlivesOwner?: boolean;
  /** A further test, for one action that could start now. */
  accepts?(context: ActionContext<Pawn>, ability: Ability, firing: Firing): boolean;
}

/** Tells each of the pawn's actions, in one chain. */
export function fireTrigger(world: World, owner: Pawn, firing: Firing): void {
  if (!world.triggers.has(firing.trigger)) return;
  // `hurt` is dropped instead, as the pawn can still answer an earlier wound. A death or a spawn comes only once.
  if (world.chain.isFull && firing.trigger !== 'hurt')
    return world.chain.defer(() => fireTrigger(world, owner, firing));
  world.chain.enter();
  for (const state of Object.values(owner.actions)) {
    const definition = definitionOf(world, state);
    // An earlier call in this loop may have removed this action.
    const action = definition.onTrigger && getAction(owner, definition.tag);
    if (action === state) definition.onTrigger?.({ world, owner, action }, firing);
  }
  world.chain.leave();
}
