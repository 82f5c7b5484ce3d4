import type { Ability } from '@holdline/shared/content/abilities';
import { lookup } from '@holdline/shared/content/pack';
import { animationTicks } from '@holdline/shared/rules/animation';
import { StateTag } from '@holdline/shared/rules/tags';
import { toTicks } from '@holdline/shared/rules/time';
import { blueprintOf } from '../../pawns.ts';
import { Pawns } from '../../queries.ts';
import { setAction, stopAction, stopIfExpired } from '../component.ts';
import type { ActionContext, ActionDefinition } from '../definition.ts';

// What powers and triggered actions share: tags, cooldown, `once` and the delay.

export function baseDefinition({ tag, grants, blockedBy, cooldown, once }: Ability): ActionDefinition {
  return {
    tag,
    grants,
    blockedBy: [StateTag.Stunned, ...(grants.includes(StateTag.Locked) ? [StateTag.Locked] : []), ...blockedBy],
    cooldownTicks: toTicks(cooldown),
    refusal: ({ action }) => (once && action.startTick >= 0 ? 'on_cooldown' : null),
  };
}

/** A living pawn's action lasts until its animation is over too. */
function castTicks({ world, owner }: ActionContext, ability: Ability): number {
  const animations = Pawns.matches(owner) && !owner.removal ? blueprintOf(world, owner).sprite.animations : {};
  const animation = lookup(animations, ability.animation ?? '');
  return Math.max(toTicks(ability.delay), animation ? animationTicks(animation) : 0);
}

/** For `start`. It calls `fire` now if the ability has no delay. */
export function beginCast(context: ActionContext, ability: Ability, fire: () => void): void {
  const { world, owner, action } = context;
  setAction(context, { durationTicks: castTicks(context, ability) });
  if (toTicks(ability.delay) === 0) fire();
  if (action.running && action.durationTicks === 0) stopAction(world, owner, ability.tag);
}

/** For `tick`. It calls `fire` as the delay ends. */
export function continueCast(context: ActionContext, ability: Ability, fire: () => void): void {
  const delayTicks = toTicks(ability.delay);
  if (delayTicks > 0 && context.world.data.tick - context.action.startTick === delayTicks) fire();
  stopIfExpired(context);
}
