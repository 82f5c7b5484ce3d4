import { ContextTag } from '@holdline/shared/rules/tags';
import { Attribute } from '../../attributes/sets.ts';
import { hurt } from '../../combat/health.ts';
import { findPawn } from '../../pawns.ts';
import type { StatusBehaviour } from './status-behaviour.ts';

export const thorns: StatusBehaviour = {
  description: 'The share of lost HP that goes back to the attacker.',
  onAttributeChanged({ world, owner, action }, share, { tag, before, after, instigator, context }) {
    if (tag !== Attribute.Health || after > before) return;
    if (context.includes(ContextTag.Reflected) || context.includes(ContextTag.Periodic)) return;
    const dealer = findPawn(world, instigator.id);
    if (!dealer || dealer === owner || !world.chain.claim(action)) return;
    hurt(world, dealer, (before - after) * share, owner, [ContextTag.Reflected]);
  },
};
