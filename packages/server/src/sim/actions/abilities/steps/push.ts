import { pixels } from '@holdline/shared/content/fields';
import { endBlock } from '../../../combat/blocking.ts';
import { placeOnRoute } from '../../../movement.ts';
import { Blockables, Walkers } from '../../../queries.ts';
import { defineStep } from './step-definition.ts';

export const push = defineStep('push', {
  fields: { push: pixels.describe('Moves an enemy this far back along its route, and out of any block.') },
  read: (entry) => ({ distance: entry.push }),
  apply({ world, source }, { distance }, target, share) {
    if (target.removal || !target.enemy || !Walkers.matches(target)) return;
    const from = { ...target.position };
    const before = target.walker.travelled;
    if (Blockables.matches(target)) endBlock(world, target);
    placeOnRoute(world, target, before - distance * share);
    world.events.emit('push', {
      source,
      target,
      from,
      to: target.position,
      distance: before - target.walker.travelled,
    });
  },
});
