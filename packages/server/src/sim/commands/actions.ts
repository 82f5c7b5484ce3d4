import { OK, refuse, type Answer } from '@holdline/shared/protocol/answers';
import { isHeroOrder } from '@holdline/shared/rules/heroes';
import { ActionTag, HeroTag } from '@holdline/shared/rules/tags';
import * as actions from '../actions/component.ts';
import { heroOf } from '../heroes/find.ts';
import type { Commander } from '../queries.ts';
import type { World } from '../world.ts';
import { actionOwnerOf, type ActionArgs } from './action-checks.ts';

/** The arguments must have passed `isValidStart`. */
export function startAction(world: World, commander: Commander, args: ActionArgs): Answer<{ unit?: number }> {
  const owner = actionOwnerOf(world, commander, args);
  if (owner?.seat !== commander.seat) return refuse('not_owner');
  // A pack may have given a unit an action with the same tag.
  if (!owner.hero && isHeroOrder(world.pack, args.action)) return refuse('invalid');
  const nextId = world.data.nextEntityId;
  const reason = actions.startAction(world, owner, args.action, args, commander);
  if (reason) return refuse(reason);
  return args.action === ActionTag.Place ? { ok: true, unit: nextId } : OK;
}

/** The arguments must have passed `isValidStop`. */
export function stopAction(world: World, commander: Commander, args: ActionArgs): Answer {
  const owner = actionOwnerOf(world, commander, args);
  if (owner?.seat !== commander.seat) return refuse('not_owner');
  // A sprint has had its effect, so it can't be undone.
  const wasRunning =
    args.cancel && owner === commander
      ? actions.cancelAction(world, owner, args.action)
      : actions.stopAction(world, owner, args.action, args);
  return wasRunning ? OK : refuse('not_started');
}

/** Releases each held power at its last aim, and ends a sprint. With `cancel`, the powers have no effect. */
export function releaseHeldPowers(world: World, commander: Commander, { cancel }: { cancel: boolean }): Answer {
  for (const { held, tag } of Object.values(world.pack.powers)) {
    if (held) stopAction(world, commander, { action: tag, cancel });
  }
  const hero = heroOf(world, commander.seat);
  if (hero) actions.stopAction(world, hero, HeroTag.Sprint);
  return OK;
}
