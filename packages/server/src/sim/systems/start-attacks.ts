import { ActionTag } from '@holdline/shared/rules/tags';
import { getAction, startIfAble } from '../actions/component.ts';
import { awake, NEVER, NEXT_TICK, sleepingQuery } from '../ecs/sleeping.ts';
import { NOBODY } from '../entity.ts';
import { blockerIdOf } from '../pawns.ts';
import { Attackers, type AttackingPawn } from '../queries.ts';
import type { World } from '../world.ts';

/** A hero doesn't fight while it walks. */
function wantsToSwing({ attacker, hero, walker }: AttackingPawn): boolean {
  return attacker.ready && attacker.target !== NOBODY && !(hero && walker);
}

const Ready = sleepingQuery(Attackers, (pawn) => (wantsToSwing(pawn) ? NEXT_TICK : NEVER));

export function startAttacks(world: World): void {
  for (const owner of awake(world, Ready)) {
    if (!wantsToSwing(owner)) continue;
    const action = getAction(owner, blockerIdOf(owner) === NOBODY ? owner.attacker.action : ActionTag.Attack);
    if (action) startIfAble({ world, owner, action });
  }
}
