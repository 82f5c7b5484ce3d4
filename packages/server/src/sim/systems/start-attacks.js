import { ActionTag } from '@holdline/shared/rules/tags';
import { getAction, startIfAble } from '../actions/component.ts';
import { NOBODY } from '../components.ts';
function swingTagFor(pawn) {
    if (pawn.kind === 'enemy')
        return pawn.blockedBy === NOBODY ? ActionTag.RangedAttack : ActionTag.Attack;
    return pawn.attacker.seeks === 'injured' ? ActionTag.Heal : ActionTag.Attack;
}
function startIfReady(world, owner) {
    if (!owner.attacker.ready || owner.attacker.target === NOBODY)
        return;
    const action = getAction(owner, swingTagFor(owner));
    if (action)
        startIfAble({ world, owner, action });
}
export function startAttacks(world) {
    for (let pawn = world.agenda.firstPawn(); pawn; pawn = world.agenda.nextPawn())
        startIfReady(world, pawn);
}
