import { distanceAt } from '@holdline/shared/rules/motion';
import { legIndexAt } from '@holdline/shared/rules/route';
import { StateTag } from '@holdline/shared/rules/tags';
import { toSeconds } from '@holdline/shared/rules/time';
import { hasFreeSlot } from '../combat/blocking.ts';
import { removePawn } from '../combat/removal.ts';
import { hasTag, isHeldUp, NOBODY, travelledBy } from '../components.ts';
import { entryDistance } from '../geometry.ts';
import { moveTo } from '../locator.ts';
import { markChanged, wakeAttackersOf, wakeIdleDefenders } from '../waking.ts';
import { Work } from '../work-budget.ts';
/** How far into a blocker's circle an enemy steps, since it is caught only when strictly inside. */
const STEP_INSIDE_PX = 1e-4;
/** A change of speed is the only thing that clients need to hear about. */
function setSpeed(world, pawn) {
    if (pawn.kind !== 'enemy')
        return;
    const { walker } = pawn;
    const speed = pawn.blockedBy !== NOBODY || isHeldUp(pawn) ? 0 : pawn.attributes.MoveSpeed;
    if (speed === walker.speed)
        return;
    if (speed > walker.speed)
        wakeAttackersOf(world, pawn);
    walker.distance = travelledBy(walker, world.data.tick - 1);
    walker.pulledUpAt = null;
    walker.motionTick = Math.max(world.data.tick - 1, walker.motionTick);
    walker.speed = speed;
    if (speed === 0)
        world.enemyGrid.steer(pawn, 0, 0, 0);
    markChanged(world, pawn);
}
/** Where the step first enters a free blocker's circle, so that no speed can jump one. */
function stopAtBlocker(world, enemy, route, from, goal) {
    const radius = world.rules.blockRadius;
    let stop = goal;
    for (const unit of world.defenderGrid.within(enemy, radius + goal - from)) {
        if (!hasFreeSlot(unit))
            continue;
        let index = legIndexAt(route, from);
        for (let leg = route.legs[index]; leg && leg.from < stop; leg = route.legs[++index]) {
            world.budget.spend(Work.found);
            const entry = entryDistance(leg, Math.max(from - leg.from, 0), Math.min(stop, leg.to) - leg.from, unit, radius);
            stop = Math.min(stop, leg.from + entry + STEP_INSIDE_PX);
        }
    }
    return stop;
}
/** Takes a step, which may meet a blocker or the keep. */
function walk(world, pawn) {
    if (pawn.kind !== 'enemy' || pawn.walker.speed === 0 || pawn.removal !== null)
        return;
    const { walker } = pawn;
    const route = world.routes.get(walker.route);
    const from = travelledBy(walker, world.data.tick - 1);
    const goal = distanceAt(walker, world.data.tick);
    let leg = moveTo(pawn, route, goal, walker.leg);
    const stop = hasTag(pawn, StateTag.Unblockable) ? goal : stopAtBlocker(world, pawn, route, from, goal);
    // One that was pulled up, and then not caught, has made up the ground.
    if (walker.pulledUpAt !== null) {
        world.enemyGrid.invalidate();
        wakeAttackersOf(world, pawn);
        wakeIdleDefenders(world);
    }
    walker.pulledUpAt = stop < goal ? stop : null;
    if (stop < goal)
        leg = moveTo(pawn, route, stop, 0);
    world.enemyGrid.steer(pawn, leg.dx, leg.dy, walker.speed * toSeconds(1));
    if (walker.speed > world.agenda.topSpeed) {
        world.agenda.topSpeed = walker.speed;
        wakeIdleDefenders(world);
    }
    if (stop >= route.length)
        removePawn(world, pawn, 'leak');
}
export function followPaths(world) {
    const { agenda } = world;
    for (let pawn = agenda.firstPawn(); pawn; pawn = agenda.nextPawn())
        setSpeed(world, pawn);
    // This is all that walkers at rest need.
    world.locator.tick = world.data.tick;
    for (let pawn = agenda.firstPawn(); pawn; pawn = agenda.nextPawn())
        walk(world, pawn);
}
