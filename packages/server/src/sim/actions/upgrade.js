import { required } from '@holdline/shared/content/pack';
import { statFactor, upgradeCost } from '@holdline/shared/rules/cost';
import { ActionTag, ContextTag, StateTag } from '@holdline/shared/rules/tags';
import { applyAttributeChange } from '../attributes/change.ts';
import { Attribute } from '../attributes/sets.ts';
import { markChanged } from '../waking.ts';
export const upgrade = {
    tag: ActionTag.Upgrade,
    instant: true,
    blockedBy: [StateTag.Stunned],
    refusal: ({ world, owner }) => (owner.level >= world.rules.maxLevel ? 'max_level' : null),
    cost({ world, owner }) {
        const unitClass = required(world.pack.classes, owner.blueprint);
        return { attribute: Attribute.Credits, amount: upgradeCost(world.rules, unitClass, owner.level, owner.rarity) };
    },
    start({ world, owner }) {
        owner.level++;
        markChanged(world, owner);
        const { hp, atk, def } = required(world.pack.classes, owner.blueprint);
        const factor = statFactor(world.rules, owner.level, owner.rarity);
        const setBase = (tag, base) => applyAttributeChange(world, owner, tag, base, owner, 'OverrideBase', [ContextTag.Upgrade]);
        setBase(Attribute.AttackDamage, atk * factor);
        setBase(Attribute.Defense, def * factor);
        setBase(Attribute.HealthMax, hp * factor);
        setBase(Attribute.Health, owner.attributes.HealthMax);
    },
};
