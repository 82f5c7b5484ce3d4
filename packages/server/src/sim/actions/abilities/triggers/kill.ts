import type { Events } from '../../../events.ts';
import { findPawn } from '../../../pawns.ts';
import type { World } from '../../../world.ts';
import { fireTrigger, type Trigger } from './trigger.ts';

function onWounded({ source, target, hpLost, isFatal }: Events['wounded'], world: World): void {
  const killer = isFatal && findPawn(world, source.id);
  if (killer) fireTrigger(world, killer, { trigger: 'kill', other: target, hpLost });
}

export const kill: Trigger = {
  description: 'its attack or step kills',
  other: 'the victim',
  hasBlow: true,
  listeners: { wounded: [onWounded] },
};
