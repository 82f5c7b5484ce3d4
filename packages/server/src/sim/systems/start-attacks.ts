import { ActionTag } from '@holdline/shared/rules/tags';
import { getAction, startIfAble } from '../actions/component.ts';
import { awake, NEVER, NEXT_TICK, sleepingQuery } from '../ecs/sleeping.ts';
import { NOBODY } from '../entity.ts';
import { blockerIdOf } from '../pawns.ts';
import { Attackers, type AttackingPawn } from '../queries.ts';
import type { World } from '../world.ts';

function wantsToSwing({ attacker }: AttackingPawn): boolean {
  return attacker.ready && attacker.target !== NOBODY;
}

const Ready = sleepingQuery(Attackers, (pawn) => (wantsToSwing(pawn) ? NEXT_TICK : NEVER));

export function startAttacks(world: World): void {
  for (const owner of awake(world, Ready)) {
    if (!wantsToSwing(owner)) continue;
    const action = getAction(owner, blockerIdOf(owner) === NOBODY ? owner.attacker.action : ActionTag.Attack);
    if (action) startIfAble({ world, owner, action });
  }
}
