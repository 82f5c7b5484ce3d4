import { required } from '@holdline/shared/content/pack';
import { retreatRefund } from '@holdline/shared/rules/cost';
import { ActionTag, StateTag } from '@holdline/shared/rules/tags';
import { removePawn } from '../combat/removal.ts';
import { addCredits } from '../party.ts';
export const retreat = {
    tag: ActionTag.Retreat,
    instant: true,
    blockedBy: [StateTag.Stunned],
    start({ world, owner }) {
        const commander = world.store.commander(owner.seat);
        const refund = retreatRefund(world.rules, required(world.pack.classes, owner.blueprint), owner.rarity);
        if (commander && !world.data.settings.free)
            addCredits(world, commander, refund);
        removePawn(world, owner, 'retreat');
    },
};
