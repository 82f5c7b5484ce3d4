import { required } from '@holdline/shared/content/pack';
import { statFactor, upgradeCost } from '@holdline/shared/rules/cost';
import { ActionTag, ContextTag, StateTag } from '@holdline/shared/rules/tags';
import { applyAttributeChange } from '../attributes/change.ts';
import { Attribute, type AttributeTag } from '../attributes/sets.ts';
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
    const { hp, atk, def } = required(world.pack.classes, owner.blueprint);
    const factor = statFactor(world.rules, owner.character.level, owner.character.rarity);
    const setBase = (tag: AttributeTag, base: number): void =>
      applyAttributeChange(world, owner, tag, base, owner, 'OverrideBase', [ContextTag.Upgrade]);
    setBase(Attribute.AttackDamage, atk * factor);
    setBase(Attribute.Defense, def * factor);
    setBase(Attribute.HealthMax, hp * factor);
    setBase(Attribute.Health, owner.attributes.HealthMax.value);
  },
};
