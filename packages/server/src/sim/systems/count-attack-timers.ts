import { toIntervalTicks } from '@holdline/shared/rules/time';
import { awake, NEVER, sleepingQuery } from '../ecs/sleeping.ts';
import { isLockedOrStunned } from '../pawns.ts';
import { Attackers, type AttackingPawn } from '../queries.ts';
import type { World } from '../world.ts';

/** The tick in which its timer reaches its attack interval, if nothing pauses it. */
function readyTickOf({ attacker, attributes }: AttackingPawn): number {
  if (attacker.countingSinceTick === null) return NEVER;
  return attacker.countingSinceTick + toIntervalTicks(attributes.AttackInterval.value) - attacker.countedTicks - 1;
}

const Counting = sleepingQuery(Attackers, readyTickOf);

/** An attack timer runs until the pawn is ready to swing. It is paused while the pawn is locked or stunned. */
export function countAttackTimers(world: World): void {
  const { entities, data } = world;
  for (const pawn of awake(world, Counting)) {
    const { ready, countedTicks, countingSinceTick } = pawn.attacker;
    if (ready || isLockedOrStunned(pawn)) {
      if (countingSinceTick === null) continue;
      const counted = countedTicks + data.tick - countingSinceTick;
      entities.set(pawn, 'attacker', { countedTicks: counted, countingSinceTick: null });
      continue;
    }
    if (countingSinceTick === null) entities.set(pawn, 'attacker', { countingSinceTick: data.tick });
    if (data.tick >= readyTickOf(pawn))
      entities.set(pawn, 'attacker', { ready: true, countedTicks: 0, countingSinceTick: null });
  }
}
