import { awake, NEVER, sleepingQuery } from '../ecs/sleeping.ts';
import { setSpeed, speedOf } from '../movement.ts';
import { Walkers } from '../queries.ts';
import type { World } from '../world.ts';

const ChangedWalkers = sleepingQuery(Walkers, () => NEVER);

export function setSpeeds(world: World): void {
  for (const pawn of awake(world, ChangedWalkers)) {
    const speed = speedOf(world, pawn);
    if (speed !== pawn.walker.speed) setSpeed(world, pawn, speed);
  }
}
