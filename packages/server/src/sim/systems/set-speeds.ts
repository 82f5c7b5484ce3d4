import { awake, NEVER, sleepingQuery } from '../ecs/sleeping.ts';
import { NOBODY } from '../entity.ts';
import { setSpeed } from '../movement.ts';
import { blockerIdOf, isLockedOrStunned } from '../pawns.ts';
import { Walkers } from '../queries.ts';
import type { World } from '../world.ts';

const ChangedWalkers = sleepingQuery(Walkers, () => NEVER);

/** A walker goes at its MoveSpeed, unless it is blocked, locked or stunned. */
export function setSpeeds(world: World): void {
  for (const pawn of awake(world, ChangedWalkers)) {
    const isStanding = blockerIdOf(pawn) !== NOBODY || isLockedOrStunned(pawn);
    const speed = isStanding ? 0 : pawn.attributes.MoveSpeed.value;
    if (speed !== pawn.walker.speed) setSpeed(world, pawn, speed);
  }
}
