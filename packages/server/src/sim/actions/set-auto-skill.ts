import { ActionTag } from '@holdline/shared/rules/tags';
import type { Pawn } from '../queries.ts';
import type { ActionDefinition } from './definition.ts';

/** It is a setting and no deed, so a stun doesn't block it. A unit with no skill may yet be promoted to one. */
export const setAutoSkill: ActionDefinition<Pawn> = {
  tag: ActionTag.AutoSkill,
  instant: true,
  onDemand: true,

  refusal: ({ owner }) => (owner.defender ? null : 'invalid'),

  start({ world, owner }, { auto }) {
    if (auto) world.entities.addComponent(owner, 'autoSkill', true);
    else world.entities.removeComponent(owner, 'autoSkill');
  },
};
