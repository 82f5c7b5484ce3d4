import { ContextTag } from '@holdline/shared/rules/tags';
import { hurt } from '../../combat/health.ts';
export const periodicDamage = {
    description: 'HP lost each period, ignoring defence.',
    onPeriod({ world, owner, action }, amount) {
        hurt(world, owner, amount, action.instigator, [ContextTag.Periodic]);
    },
};
