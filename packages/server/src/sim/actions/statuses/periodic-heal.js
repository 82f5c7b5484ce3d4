import { ContextTag } from '@holdline/shared/rules/tags';
import { heal } from '../../combat/health.ts';
export const periodicHeal = {
    description: 'HP restored each period.',
    onPeriod({ world, owner, action }, amount) {
        heal(world, owner, amount, action.instigator, [ContextTag.Periodic]);
    },
};
