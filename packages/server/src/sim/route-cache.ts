import type { Level } from '@holdline/shared/content/level';
import { routeOf, type Route } from '@holdline/shared/rules/route';
import { Work, type WorkBudget } from './work-budget.ts';

const WAYPOINTS_PER_ENTITY = 250;

/**
 * The routes that a match's enemies walk. Forks can give each enemy a long route of its own, so tracing one costs work.
 * The level has a cache too, but other matches change it, and this match's work must not depend on them.
 */
export class RouteCache {
  private readonly routes = new Map<string, Route>();
  private waypoints = 0;

  constructor(
    private readonly level: Level,
    private readonly budget: WorkBudget,
    private readonly entities: number,
  ) {}

  get(key: string): Route {
    return this.routes.get(key) ?? this.add(routeOf(this.level, key));
  }

  private add(route: Route): Route {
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
