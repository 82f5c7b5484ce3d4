import { required } from '@holdline/shared/content/pack';
import { toSeconds } from '@holdline/shared/rules/time';
import { flightWork, moveBody } from '../combat/projectiles.ts';
/** Returns whether it flies on. */
function fly(world, body) {
    world.budget.spend(flightWork(body));
    const { flight } = required(world.pack.projectiles, body.projectile);
    const flownTicks = world.data.tick - body.launchTick;
    if (flight.kind !== 'straight')
        return false;
    if (flownTicks === 0)
        return true;
    const from = flight.speed * toSeconds(flownTicks - 1);
    const to = Math.min(flight.speed * toSeconds(flownTicks), flight.range);
    return moveBody(world, body, flight, from, to);
}
export function flyBodies(world) {
    if (world.data.bodies.length === 0)
        return;
    world.data.bodies = world.data.bodies.filter((body) => {
        const flying = fly(world, body);
        if (!flying)
            world.bodyPool.push(body);
        return flying;
    });
}
