import type { Events } from '../../../events.ts';
import { findPawn } from '../../../pawns.ts';
import type { World } from '../../../world.ts';
import { fireTrigger, type Trigger } from './trigger.ts';

function onWounded({ source, target, hpLost, isFatal }: Events['wounded'], world: World): void {
  if (isFatal) fireTrigger(world, target, { trigger: 'death', other: findPawn(world, source.id), hpLost });
}

export const death: Trigger = {
  description: 'it dies',
  other: 'the killer',
  hasBlow: true,
  listeners: { wounded: [onWounded] },
  outlivesOwner: true,
};
