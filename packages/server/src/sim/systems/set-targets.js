import { foeKind } from '../combat/projectiles.ts';
import { isInjured, NOBODY } from '../components.ts';
import { distanceSquared, lowest, nearest } from '../geometry.ts';
import { gridOf } from '../grid.ts';
export function reachOf(world, pawn) {
    return pawn.attributes.Range + world.rules.unitRadius;
}
function healthShareIfInjured(pawn) {
    return isInjured(pawn) ? pawn.attributes.Health / pawn.attributes.HealthMax : Infinity;
}
function nearestFoe(world, pawn, reach) {
    const held = pawn.attacker.target === NOBODY ? undefined : world.store.pawn(pawn.attacker.target);
    if (held && (held.blockedBy === pawn.id || distanceSquared(pawn, held) <= reach * reach))
        return held;
    const inReach = gridOf(world, foeKind(pawn)).within(pawn, reach);
    if (inReach.length > 0)
        return nearest(pawn, inReach);
    // An enemy that it blocks counts as in reach, however short that is.
    if (!pawn.blocker?.enemies.length)
        return undefined;
    return nearest(pawn, pawn.blocker.enemies.flatMap((id) => world.store.pawn(id) ?? []));
}
function targetFor(world, pawn) {
    const { seeks } = pawn.attacker;
    if (seeks === 'blocker' || pawn.blockedBy !== NOBODY)
        return pawn.blockedBy;
    // A healer's choice has no memory, so it needn't be made until it can be acted on.
    if (seeks === 'injured' && !pawn.attacker.ready && !pawn.swing)
        return NOBODY;
    const reach = reachOf(world, pawn);
    const target = seeks === 'injured'
        ? lowest(world.defenderGrid.within(pawn, reach), healthShareIfInjured)
        : nearestFoe(world, pawn, reach);
    return target?.id ?? NOBODY;
}
function setTarget(world, pawn) {
    pawn.attacker.target = targetFor(world, pawn);
}
export function setTargets(world) {
    for (let pawn = world.agenda.firstPawn(); pawn; pawn = world.agenda.nextPawn())
        setTarget(world, pawn);
}
