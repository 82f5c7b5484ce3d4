import { NOBODY } from '../components.ts';
import { markChanged } from '../waking.ts';
/** 1 for right, -1 for left, and 0 to stay as it is. Returning the difference itself would allocate it. */
function sideToFace(world, pawn) {
    const watched = pawn.blockedBy || (pawn.swing ? pawn.attacker.target : NOBODY);
    if (watched !== NOBODY)
        return Math.sign((world.store.pawn(watched)?.x ?? pawn.x) - pawn.x) | 0;
    if (!pawn.walker?.speed)
        return 0;
    return Math.sign(world.routes.get(pawn.walker.route).legs[pawn.walker.leg]?.dx ?? 0) | 0;
}
function face(world, pawn) {
    const side = sideToFace(world, pawn);
    if (side === 0 || side > 0 === pawn.facingRight)
        return;
    pawn.facingRight = side > 0;
    markChanged(world, pawn);
}
export function orient(world) {
    for (let pawn = world.agenda.firstPawn(); pawn; pawn = world.agenda.nextPawn())
        face(world, pawn);
}
