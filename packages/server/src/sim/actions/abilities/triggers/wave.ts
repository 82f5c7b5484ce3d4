import type { Events } from '../../../events.ts';
import { Pawns } from '../../../queries.ts';
import type { World } from '../../../world.ts';
import { fireTrigger, type Trigger } from './trigger.ts';

function onWave(_wave: Events['wave'], world: World): void {
  world.chain.hold();
  // A copy, since those summoned meanwhile were not there when it began.
  for (const pawn of [...world.entities.query(Pawns)]) fireTrigger(world, pawn, { trigger: 'wave' });
  world.chain.release();
}

export const wave: Trigger = {
  description: 'a wave begins',
  other: null,
  listeners: { wave: [onWave] },
};
