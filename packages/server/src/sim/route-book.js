import { routeOf } from '@holdline/shared/rules/route';
import { Work } from './work-budget.ts';
const WAYPOINTS_PER_ENTITY = 250;
/**
 * The routes that a match's enemies walk. Forks can give each enemy a long route of its own, so tracing is paid for.
 * The level's own cache can't say when: other matches fill and empty it too.
 */
export class RouteBook {
    level;
    budget;
    entities;
    routes = new Map();
    waypoints = 0;
    constructor(level, budget, entities) {
        this.level = level;
        this.budget = budget;
        this.entities = entities;
    }
    get(key) {
        return this.routes.get(key) ?? this.add(routeOf(this.level, key));
    }
    add(route) {
        this.budget.spend(Work.waypoint * route.waypoints.length);
        if (this.waypoints > WAYPOINTS_PER_ENTITY * this.entities) {
            this.routes.clear();
            this.waypoints = 0;
        }
        this.waypoints += route.waypoints.length;
        this.routes.set(route.key, route);
        return route;
    }
}
