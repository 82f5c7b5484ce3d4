import { required } from '@holdline/shared/content/pack';
import { upgradeCost } from '@holdline/shared/rules/cost';
import { ActionTag, StateTag } from '@holdline/shared/rules/tags';
import { Attribute } from '../attributes/sets.ts';
import { renewStats } from '../attributes/stats.ts';
import type { Defender } from '../queries.ts';
import type { ActionDefinition } from './definition.ts';

export const upgrade: ActionDefinition<Defender> = {
  tag: ActionTag.Upgrade,
  instant: true,
  blockedBy: [StateTag.Stunned],

  refusal: ({ world, owner }) => (owner.character.level >= world.rules.maxLevel ? 'max_level' : null),

  cost({ world, owner }) {
    const unitClass = required(world.pack.classes, owner.blueprint);
    return {
      attribute: Attribute.Credits,
      amount: upgradeCost(world.rules, unitClass, owner.character.level, owner.character.rarity),
    };
  },

  start({ world, owner }) {
    world.entities.set(owner, 'character', { level: owner.character.level + 1 });
    renewStats(world, owner);
  },
};
