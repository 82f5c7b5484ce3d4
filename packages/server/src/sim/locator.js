import { distanceAt } from '@holdline/shared/rules/motion';
import { legIndexAt } from '@holdline/shared/rules/route';
/** Puts it this far along its route, and gives the leg that it is then on. */
export function moveTo(enemy, route, distance, firstLeg) {
    const leg = route.legs[(enemy.walker.leg = legIndexAt(route, distance, firstLeg))];
    const along = Math.min(distance, route.length) - leg.from;
    enemy.x = leg.x + leg.dx * along;
    enemy.y = leg.y + leg.dy * along;
    return leg;
}
/**
 * A walker at rest isn't moved each tick: its x and y are worked out from its motion when somebody looks. The agenda,
 * the grids and `store.pawn` do that for each pawn that they give out, and `currentData` does it for all. Only a pawn
 * taken from one of the store's lists, or kept from an earlier tick, can be behind.
 */
export class Locator {
    routes;
    tick;
    constructor(routes, 
    /** The last tick in which walkers have moved. */
    tick) {
        this.routes = routes;
        this.tick = tick;
    }
    locate(pawn) {
        if (pawn.walker === null || pawn.removal !== null)
            return;
        const { walker } = pawn;
        if (walker.speed === 0 || walker.pulledUpAt !== null)
            return;
        moveTo(pawn, this.routes.get(walker.route), distanceAt(walker, this.tick), walker.leg);
    }
}
