import { ContextTag } from '@holdline/shared/rules/tags';
import { Attribute } from '../../attributes/sets.ts';
import { hurt } from '../../combat/health.ts';
export const thorns = {
    description: 'The share of lost HP that goes back to the attacker.',
    onAttributeChanged({ world, owner, action }, share, { tag, before, after, instigator, context }) {
        if (tag !== Attribute.Health || after > before)
            return;
        if (context.includes(ContextTag.Reflected) || context.includes(ContextTag.Periodic))
            return;
        const dealer = world.store.pawn(instigator.id);
        if (!dealer || dealer === owner || !world.chain.claim(action))
            return;
        hurt(world, dealer, (before - after) * share, owner, [ContextTag.Reflected]);
    },
};
