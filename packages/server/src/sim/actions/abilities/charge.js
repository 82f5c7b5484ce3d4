import { toIntervalTicks } from '@holdline/shared/rules/time';
import { apply, applyToTargets } from './apply.ts';
/** Like `apply`, on release, with damage that has grown by the server's own count of the time held. */
export const charge = {
    held: true,
    aim: apply.aim,
    needs: ['chargeTime'],
    fire(cast) {
        const { world, action, ability } = cast;
        const share = Math.min((world.data.tick - action.startTick) / toIntervalTicks(ability.chargeTime), 1);
        applyToTargets(cast, (1 + (ability.chargeFactor - 1) * share) * action.boost);
    },
};
