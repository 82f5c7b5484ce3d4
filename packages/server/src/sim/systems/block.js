import { StateTag } from '@holdline/shared/rules/tags';
import { hasFreeSlot, hold, release } from '../combat/blocking.ts';
import { hasTag, NOBODY } from '../components.ts';
import { distanceSquared, lowest } from '../geometry.ts';
function catchIfNear(world, enemy) {
    const radius = world.rules.blockRadius;
    const near = world.defenderGrid.within(enemy, radius);
    if (near.length === 0)
        return;
    const blocker = lowest(near, (unit) => {
        const squared = distanceSquared(enemy, unit);
        return hasFreeSlot(unit) && squared < radius * radius ? squared : Infinity;
    });
    if (blocker)
        hold(world, enemy, blocker);
}
function catchOrRelease(world, pawn) {
    // An enemy that was caught just before it may have killed it.
    if (pawn.kind !== 'enemy' || pawn.removal !== null)
        return;
    if (pawn.blockedBy === NOBODY && !hasTag(pawn, StateTag.Unblockable))
        catchIfNear(world, pawn);
    // Not an `else`: being caught is what sets a dasher off.
    if (pawn.blockedBy !== NOBODY && hasTag(pawn, StateTag.Unblockable))
        release(world, pawn);
}
export function block(world) {
    for (let pawn = world.agenda.firstPawn(); pawn; pawn = world.agenda.nextPawn())
        catchOrRelease(world, pawn);
}
