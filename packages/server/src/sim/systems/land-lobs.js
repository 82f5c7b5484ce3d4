import { required } from '@holdline/shared/content/pack';
import { toTicks } from '@holdline/shared/rules/time';
import { explode, flightWork } from '../combat/projectiles.ts';
/** Returns whether it is still in the air. */
function fly(world, lob) {
    world.budget.spend(flightWork(lob));
    const { flight, splash } = required(world.pack.projectiles, lob.projectile);
    const isInAir = flight.kind === 'lobbed' && world.data.tick < lob.launchTick + toTicks(flight.totalFlightTime);
    // Only a splash needs to know where its target was on the way.
    if (isInAir && splash <= 0)
        return true;
    const target = world.store.pawn(lob.target);
    if (target) {
        lob.landing.x = target.x;
        lob.landing.y = target.y;
    }
    if (!isInAir)
        explode(world, lob, target, lob.landing);
    return isInAir;
}
export function landLobs(world) {
    const { lobs } = world.data;
    let kept = 0;
    for (const lob of lobs)
        if (fly(world, lob))
            lobs[kept++] = lob;
    while (lobs.length > kept)
        lobs.pop();
}
