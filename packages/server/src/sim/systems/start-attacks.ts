import { ActionTag, type SwingTag } from '@holdline/shared/rules/tags';
import { getAction, startIfAble } from '../actions/component.ts';
import { NOBODY, type Pawn } from '../components.ts';
import type { World } from '../world.ts';

function swingTagFor(pawn: Pawn): SwingTag {
  if (pawn.kind === 'enemy') return pawn.blockedBy === NOBODY ? ActionTag.RangedAttack : ActionTag.Attack;
  return pawn.attacker.seeks === 'injured' ? ActionTag.Heal : ActionTag.Attack;
}

function startIfReady(world: World, owner: Pawn): void {
  if (!owner.attacker.ready || owner.attacker.target === NOBODY) return;
  const action = getAction(owner, swingTagFor(owner));
  if (action) startIfAble({ world, owner, action });
}

export function startAttacks(world: World): void {
  for (let pawn = world.agenda.firstPawn(); pawn; pawn = world.agenda.nextPawn()) startIfReady(world, pawn);
}
