import { toIntervalTicks } from '@holdline/shared/rules/time';
import { NEVER } from '../agenda.ts';
import { isHeldUp } from '../components.ts';
/** The tick in which its timer reaches its interval, if nothing holds it up. */
export function readyTickOf({ attacker, attributes }) {
    if (attacker.countingSinceTick === null)
        return NEVER;
    return attacker.countingSinceTick + toIntervalTicks(attributes.AttackInterval) - attacker.countedTicks - 1;
}
function count(world, pawn) {
    const { attacker } = pawn;
    const { tick } = world.data;
    if (attacker.ready || isHeldUp(pawn)) {
        attacker.countedTicks += tick - (attacker.countingSinceTick ?? tick);
        attacker.countingSinceTick = null;
        return;
    }
    attacker.countingSinceTick ??= tick;
    if (tick < readyTickOf(pawn))
        return;
    attacker.countedTicks = 0;
    attacker.countingSinceTick = null;
    attacker.ready = true;
}
export function countAttackTimers(world) {
    for (let pawn = world.agenda.firstPawn(); pawn; pawn = world.agenda.nextPawn())
        count(world, pawn);
}
