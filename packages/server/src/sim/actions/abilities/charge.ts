import { toIntervalTicks } from '@holdline/shared/rules/time';
import type { AbilityBehaviour } from './ability-behaviour.ts';
import { apply } from './apply.ts';

/** Like `apply`, but it fires on release. Its damage grows with the time held, as the server counts it. */
export const charge: AbilityBehaviour = {
  held: true,
  aim: apply.aim,
  needs: ['chargeTime'],
  damageFactor({ world, action, ability }) {
    const share = Math.min((world.data.tick - action.startTick) / toIntervalTicks(ability.chargeTime), 1);
    return 1 + (ability.chargeFactor - 1) * share;
  },
  fire: apply.fire,
};
