import { toIntervalTicks } from '@holdline/shared/rules/time';
import { isHeldUp } from '../components.ts';
import type { World } from '../world.ts';

export function countAttackTimers(world: World): void {
  for (const pawn of world.store.pawns) {
    const { attacker } = pawn;
    if (attacker.ready || isHeldUp(pawn)) continue;
    if (++attacker.timerTicks < toIntervalTicks(pawn.attributes.AttackInterval.value)) continue;
    attacker.timerTicks = 0;
    attacker.ready = true;
  }
}
