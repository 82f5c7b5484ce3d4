import { lookup } from '@holdline/shared/content/pack';
import { effectTag, SKILL_EFFECT_TAG, StateTag } from '@holdline/shared/rules/tags';
import type { EntityState } from '@holdline/shared/state/entity-state';
import { tagsOf } from '@holdline/shared/state/entity-tags';
import type { Actor } from './actor.ts';
import type { Scene } from './scene.ts';

const EFFECT_PREFIX = effectTag('');

/** Copies all that lasts on an entity from the state, so that a late joiner sees the same as those who were there. */
export function syncConditions({ pack }: Scene, actor: Actor, entity: EntityState, isInBlock: boolean): void {
  const tags = (actor.tags = tagsOf(pack, entity));
  actor.isStunned = tags.includes(StateTag.Stunned);
  actor.isFlying = tags.includes(StateTag.Flying);
  actor.isInvulnerable = tags.includes(StateTag.Invulnerable);
  const isExposed = isInBlock || tags.includes(StateTag.Revealed);
  actor.stealth = tags.includes(StateTag.Hidden) ? (isExposed ? 'exposed' : 'hidden') : null;
  actor.shield = (entity.shield ?? 0) / entity.healthMax;
  actor.bornTick = entity.bornTick;
  actor.expiresTick = entity.expiresTick ?? Infinity;
  actor.skillActive = entity.actions.get(SKILL_EFFECT_TAG)?.running ?? false;

  actor.statuses.length = actor.stacks.length = 0;
  entity.actions.forEach(({ running, stacks }, tag) => {
    const status = running && tag.startsWith(EFFECT_PREFIX) && lookup(pack.statuses, tag.slice(EFFECT_PREFIX.length));
    // A boon is on every figure all match long, so a sign would say nothing.
    if (!status || lookup(pack.boons, status.id)) return;
    actor.statuses.push(status.id);
    actor.stacks.push(stacks ?? 1);
  });
}
