import { NO_SEAT } from '@holdline/shared/protocol/constants';
import { toTicks } from '@holdline/shared/rules/time';
import type { Events } from '../../../events.ts';
import { findPawn } from '../../../pawns.ts';
import type { World } from '../../../world.ts';
import { fireTrigger, type Trigger } from './trigger.ts';

/** A fatal blow counts too, for thorns. The actions of the dead refuse to start. */
function onWounded({ source, target, hpLost, context }: Events['wounded'], world: World): void {
  fireTrigger(world, target, { trigger: 'hurt', other: findPawn(world, source.id), source, hpLost, context });
}

export const hurt: Trigger = {
  description: 'it has lost HP and lives',
  other: 'the dealer',
  hasBlow: true,
  listeners: { wounded: [onWounded] },

  // If enemies reacted at once to damage from each other, one hit would recurse through the whole crowd.
  accepts({ owner }, { delay }, { source }) {
    const isByFellowEnemy = owner.enemy && source?.seat === NO_SEAT && source.id !== owner.id;
    return !isByFellowEnemy || toTicks(delay) > 0;
  },
};
