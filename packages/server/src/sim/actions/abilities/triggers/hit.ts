import type { Events } from '../../../events.ts';
import { findPawn } from '../../../pawns.ts';
import type { World } from '../../../world.ts';
import { fireTrigger, type Trigger } from './trigger.ts';

function onHit({ source, target, hpLost }: Events['hit'], world: World): void {
  const attacker = findPawn(world, source.id);
  if (attacker) fireTrigger(world, attacker, { trigger: 'hit', other: target, hpLost });
}

export const hit: Trigger = {
  description: 'its own attack lands, once an attack',
  other: 'the victim',
  hasBlow: true,
  listeners: { hit: [onHit] },
};
