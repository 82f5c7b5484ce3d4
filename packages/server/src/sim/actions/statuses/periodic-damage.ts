import { ContextTag } from '@holdline/shared/rules/tags';
import { hurt } from '../../combat/health.ts';
import type { StatusBehaviour } from './status-behaviour.ts';

export const periodicDamage: StatusBehaviour = {
  description: 'HP lost each period, ignoring defence.',
  onPeriod({ world, owner, action }, amount) {
    hurt(world, owner, amount, action.instigator, [ContextTag.Periodic]);
  },
};
