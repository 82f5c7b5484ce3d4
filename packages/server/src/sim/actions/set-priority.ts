import { ActionTag, StateTag } from '@holdline/shared/rules/tags';
import { NOBODY } from '../entity.ts';
import type { AttackingPawn } from '../queries.ts';
import type { ActionDefinition } from './definition.ts';

export const setPriority: ActionDefinition<AttackingPawn> = {
  tag: ActionTag.Priority,
  instant: true,
  onDemand: true,
  blockedBy: [StateTag.Stunned],

  refusal: ({ owner }, { priority }) => (owner.defender && priority ? null : 'invalid'),

  start({ world, owner }, { priority }) {
    // It chooses again at once, or `nearest` would keep the old target.
    if (priority !== owner.attacker.priority) world.entities.set(owner, 'attacker', { priority, target: NOBODY });
  },
};
