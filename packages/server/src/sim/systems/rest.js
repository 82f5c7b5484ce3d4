import { distanceAt } from '@holdline/shared/rules/motion';
import { TICKS_PER_SECOND } from '@holdline/shared/rules/time';
import { definitionOf, getAction } from '../actions/component.ts';
import { AT_ONCE, NEVER } from '../agenda.ts';
import { hasFreeSlot } from '../combat/blocking.ts';
import { isPawn, NOBODY } from '../components.ts';
import { distanceBetween, nearest } from '../geometry.ts';
import { STRIDE_PX } from '../waking.ts';
import { readyTickOf } from './count-attack-timers.ts';
import { reachOf } from './set-targets.ts';
// Each function gives the first tick in which some system could have work for an entity that nothing disturbs.
// Too early is harmless. This system changes no outcome, and a test holds it to that.
/** How far past its reach an idle defender looks for what is coming. */
const LOOKOUT_PX = 80;
function actionsTick(world, owner) {
    let first = NEVER;
    for (const tag of owner.ticking) {
        const action = getAction(owner, tag);
        const next = action && definitionOf(world, action).nextTick?.({ world, owner, action });
        first = Math.min(first, next ?? AT_ONCE);
    }
    return first;
}
function attackTick(pawn) {
    const { attacker, swing } = pawn;
    if (attacker.ready && attacker.target !== NOBODY)
        return AT_ONCE;
    return Math.min(readyTickOf(pawn), swing ? (swing.eventTick ?? swing.lastTick) : NEVER);
}
/** The first tick in which something that walks at this speed can have gone this far. */
function tickAfter(world, px, speed) {
    return px > 0 ? Math.min(world.data.tick + Math.floor((px / speed) * TICKS_PER_SECOND), NEVER) : AT_ONCE;
}
function firstEnemyTick(world, unit) {
    const reach = reachOf(world, unit);
    const enemy = nearest(unit, world.enemyGrid.within(unit, reach + LOOKOUT_PX));
    return tickAfter(world, enemy ? distanceBetween(unit, enemy) - reach : LOOKOUT_PX, world.agenda.topSpeed);
}
function targetTick(world, pawn) {
    const { seeks, target: id, ready } = pawn.attacker;
    if (seeks === 'blocker' || pawn.blockedBy !== NOBODY)
        return NEVER;
    if (seeks === 'injured')
        return ready || pawn.swing || id !== NOBODY ? AT_ONCE : NEVER;
    if (id === NOBODY)
        return pawn.kind === 'defender' ? firstEnemyTick(world, pawn) : AT_ONCE;
    const target = world.store.pawn(id);
    if (!target || pawn.walker?.speed)
        return AT_ONCE;
    // A target stays in reach, and on the same side, for as long as both stand still.
    if (!target.walker?.speed)
        return NEVER;
    const toLeaveReachPx = reachOf(world, pawn) - distanceBetween(pawn, target);
    const toChangeSidePx = pawn.swing ? Math.abs(target.x - pawn.x) : Infinity;
    return tickAfter(world, Math.min(toLeaveReachPx, toChangeSidePx), target.walker.speed);
}
/** Nothing happens to a walker before it reaches the end of its leg or a blocker with room for it. */
function walkTick(world, enemy) {
    const { walker } = enemy;
    if (walker.speed === 0)
        return NEVER;
    if (walker.pulledUpAt !== null)
        return AT_ONCE;
    const radius = world.rules.blockRadius;
    const leg = world.routes.get(walker.route).legs[walker.leg];
    let clearPx = Math.min(STRIDE_PX, leg.to - distanceAt(walker, world.data.tick));
    for (const unit of world.defenderGrid.within(enemy, radius + clearPx)) {
        if (hasFreeSlot(unit))
            clearPx = Math.min(clearPx, distanceBetween(enemy, unit) - radius);
    }
    return tickAfter(world, clearPx, walker.speed);
}
function wakeTickOf(world, entity) {
    if (!isPawn(entity))
        return actionsTick(world, entity);
    const first = Math.min(targetTick(world, entity), attackTick(entity), actionsTick(world, entity));
    return entity.walker && first !== AT_ONCE ? Math.min(first, walkTick(world, entity)) : first;
}
export function rest(world) {
    world.agenda.settle(world, wakeTickOf);
}
