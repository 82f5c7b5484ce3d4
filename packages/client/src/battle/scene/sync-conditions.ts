import { cached } from '@holdline/shared/cached';
import type { Status } from '@holdline/shared/content/abilities';
import { lookup, type Pack } from '@holdline/shared/content/pack';
import { effectTag, SKILL_EFFECT_TAG, StateTag } from '@holdline/shared/rules/tags';
import type { EntityState } from '@holdline/shared/state/entity-state';
import { tagsOf } from '@holdline/shared/state/entity-tags';
import type { Actor } from './actor.ts';
import type { Scene } from './scene.ts';

const statusesByPack = new WeakMap<Pack, Map<string, Status>>();

/** The statuses that the field shows, by tag. A boon is on its figures all match long, so a sign would say nothing. */
function shownStatuses(pack: Pack): ReadonlyMap<string, Status> {
  return cached(statusesByPack, pack, () => {
    const shown = Object.values(pack.statuses).filter(({ id }) => !lookup(pack.boons, id));
    return new Map(shown.map((status) => [effectTag(status.id), status]));
  });
}

function syncTags(pack: Pack, actor: Actor, entity: EntityState, running: string[]): void {
  const tags = (actor.tags = tagsOf(pack, entity));
  actor.running = running;
  actor.isStunned = tags.includes(StateTag.Stunned);
  actor.isFlying = tags.includes(StateTag.Flying);
  actor.isInvulnerable = tags.includes(StateTag.Invulnerable);
  actor.skillActive = running.includes(SKILL_EFFECT_TAG);
}

/** Copies all that lasts on an entity from the state, so that a late joiner sees the same as those who were there. */
export function syncConditions({ pack }: Scene, actor: Actor, entity: EntityState, isInBlock: boolean): void {
  const shown = shownStatuses(pack);
  const running: string[] = [];
  actor.statuses = [];
  actor.stacks = [];
  entity.actions.forEach((action, tag) => {
    if (!action.running) return;
    running.push(tag);
    const status = shown.get(tag);
    if (!status) return;
    actor.statuses.push(status.id);
    actor.stacks.push(action.stacks ?? 1);
  });
  const before = actor.running;
  if (before?.length !== running.length || running.some((tag, index) => tag !== before[index]))
    syncTags(pack, actor, entity, running);

  const { tags } = actor;
  if (!tags.includes(StateTag.Hidden)) actor.stealth = null;
  else actor.stealth = isInBlock || tags.includes(StateTag.Revealed) ? 'exposed' : 'hidden';
  actor.shield = (entity.shield ?? 0) / entity.healthMax;
  actor.bornTick = entity.bornTick;
  actor.expiresTick = entity.expiresTick ?? Infinity;
}
