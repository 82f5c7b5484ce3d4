import { required } from '@holdline/shared/content/pack';
import { retreatRefund } from '@holdline/shared/rules/cost';
import { ActionTag, StateTag } from '@holdline/shared/rules/tags';
import { removePawn } from '../combat/removal.ts';
import { addCredits, commanderAt } from '../party.ts';
import type { Defender } from '../queries.ts';
import type { ActionDefinition } from './definition.ts';

export const retreat: ActionDefinition<Defender> = {
  tag: ActionTag.Retreat,
  instant: true,
  blockedBy: [StateTag.Stunned],

  start({ world, owner }) {
    const commander = commanderAt(world, owner.seat);
    const unitClass = required(world.pack.classes, owner.blueprint);
    const refund = retreatRefund(world.rules, unitClass, owner.character.rarity, owner.worth);
    if (commander && !world.data.settings.free) addCredits(world, commander, refund);
    removePawn(world, owner, 'retreat');
  },
};
